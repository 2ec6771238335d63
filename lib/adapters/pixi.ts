import type { BuiltIn } from '../property/rules.js';
import { is_object, type Bag } from '../property/shape.js';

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

export const PIXI: BuiltIn[] = [
  // Container.
  [
    (obj) => '_didContainerChangeTick' in obj,
    {
      is_alive: (node: { destroyed: boolean }) => !node.destroyed,
      copy_event,
      properties: {
        x: { same_as: 'position.x' },
        y: { same_as: 'position.y' },
        angle: { overlaps: ['rotation'] },
        width: { overlaps: ['scale.x'] },
        height: { overlaps: ['scale.y'] },
        position: POINT,
        scale: POINT,
        tint: PACKED,
      },
    },
  ],
  // A TilingSprite's size is not its scale.
  [(obj) => '_tileTransform' in obj, { properties: { width: { overlaps: [] }, height: { overlaps: [] } } }],
  // ObservablePoint.
  [(obj) => '_observer' in obj && '_x' in obj && obj.copyFrom, { value: { channels: ['x', 'y'] } }],
  // A Particle's `color` has the alpha in it too.
  [(obj) => obj._updateColor && 'anchorX' in obj, { properties: { tint: PACKED, color: { packed: false } } }],
  // TextStyle.
  [(obj) => '_originalFill' in obj && 'styleKey' in obj, { properties: { fill: PACKED, stroke: PACKED } }],
];
