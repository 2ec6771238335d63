import { has_no_flag_raised } from '../property/flags.js';
import type { BuiltIn, PropertyRules } from '../property/rules.js';
import type { Bag } from '../property/shape.js';
import { is_static } from './constants.js';
import { has } from './marks.js';

const corners = (key: string): string[] =>
  ['TopLeft', 'TopRight', 'BottomLeft', 'BottomRight'].map((name) => key + name);

/** A tint, and the four corners that it sets. */
const tint = (key: string): Record<string, PropertyRules> => ({
  ...Object.fromEntries(corners(key).map((name) => [name, { packed: true }])),
  [key]: { packed: true, overlaps: corners(key) },
});

export const PHASER: BuiltIn[] = [
  // A game object or a Layer. Phaser 3 has no `isDestroyed`, but `destroy` clears `scene` in every version.
  [has('addToDisplayList', 'willRender'), { is_alive: (node: Bag) => !!node.scene && has_no_flag_raised(node) }],
  // The Transform component.
  [
    (obj) => obj.hasTransformComponent,
    {
      properties: {
        rotation: { wrap: 2 * Math.PI },
        angle: { wrap: 360, overlaps: ['rotation'] },
        // It reads as the mean of the two.
        scale: { sets: ['scaleX', 'scaleY'] },
        displayWidth: { overlaps: ['scaleX'] },
        displayHeight: { overlaps: ['scaleY'] },
        ...tint('tint'),
        ...tint('tint2'),
      },
    },
  ],
  // A camera.
  [has('zoomX', 'centerOnX'), { properties: { zoom: { sets: ['zoomX', 'zoomY'] } } }],
  // A Color refreshes its other forms only when it is written through the long names.
  [
    has('redGL', 'color32'),
    {
      value: { kind: 'colour', range: 255, alpha_range: 255, setters: { r: 'red', g: 'green', b: 'blue', a: 'alpha' } },
    },
  ],
  // A light's RGB has no `clone`, and keeps its channels in an array.
  [
    has('r', 'dirty', 'onChangeCallback'),
    {
      value: {
        kind: 'colour',
        range: 1,
        write: 'in_place',
        copy: (colour: { r: number; g: number; b: number }) =>
          new (colour.constructor as new (...rgb: number[]) => object)(colour.r, colour.g, colour.b),
      },
    },
  ],
  // Vector2 and Vector3.
  [(obj) => obj.transformMat4 && obj.lengthSq && obj.reset, { value: { is_constant: is_static } }],
];
