import type { BuiltIn } from '../property/rules.js';
import { is_object, type Bag } from '../property/shape.js';
import { has } from './marks.js';

/** The setters of these copy into a live `ObservablePoint`. */
const POINT = { permanent: true };
const PACKED = { packed: true };

/** Pointer events are pooled, and so are their points. Other events pass on the game's own objects. */
function copy_event(event: unknown): unknown {
  if (!is_object(event) || !('propagationImmediatelyStopped' in event)) return event;
  const copy = Object.create(Object.getPrototypeOf(event) as object) as Bag;
  for (const [key, value] of Object.entries(event)) {
    const is_point = is_object(value) && 'copyFrom' in value;
    copy[key] = is_point ? (value.clone as () => unknown)() : Array.isArray(value) ? value.slice() : value;
  }
  return copy;
}

const SIZED_BY_SCALE = { width: { overlaps: ['scale.x'] }, height: { overlaps: ['scale.y'] } };

export const PIXI: BuiltIn[] = [
  // Container.
  [
    has('toGlobal', 'sortChildren'),
    {
      is_alive: (node: { destroyed: boolean }) => !node.destroyed,
      copy_event,
      properties: {
        ...SIZED_BY_SCALE,
        x: { same_as: 'position.x' },
        y: { same_as: 'position.y' },
        angle: { overlaps: ['rotation'] },
        position: POINT,
        scale: POINT,
        pivot: POINT,
        skew: POINT,
        tint: PACKED,
      },
    },
  ],
  // Sprite in version 8, Sprite in version 7, and the texts. Each has a `width` and a `height` of its own that set the scale.
  [has('toGlobal', 'sourceBounds'), { properties: SIZED_BY_SCALE }],
  [has('toGlobal', 'calculateTrimmedVertices'), { properties: SIZED_BY_SCALE }],
  [has('toGlobal', 'anchor', 'text', 'style', 'resolution'), { properties: SIZED_BY_SCALE }],
  // TilingSprite.
  [has('toGlobal', 'tileScale'), { properties: { tilePosition: POINT, tileScale: POINT } }],
  // ObservablePoint, whose `x` is an accessor.
  [
    (obj) => obj.copyFrom && obj.copyTo && obj.equals && 'x' in Object.getPrototypeOf(obj) && !('z' in obj),
    { value: { channels: ['x', 'y'] } },
  ],
  // A Particle's `color` has the alpha in it too.
  [has('anchorX', 'scaleX', 'texture', 'tint', 'color'), { properties: { tint: PACKED, color: { packed: false } } }],
  // TextStyle in version 8. Version 7 keeps its colours as CSS strings.
  [has('styleKey', 'wordWrapWidth'), { properties: { fill: PACKED, stroke: PACKED } }],
];
