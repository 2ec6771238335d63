import type { BuiltIn, PropertyRules } from '../property/rules.js';
import { is_static } from './constants.js';

const corners = (key: string): string[] =>
  ['TopLeft', 'TopRight', 'BottomLeft', 'BottomRight'].map((name) => key + name);

/** A tint, and the four corners that it sets. */
const tint = (key: string): Record<string, PropertyRules> => ({
  ...Object.fromEntries(corners(key).map((name) => [name, { packed: true }])),
  [key]: { packed: true, overlaps: corners(key) },
});

export const PHASER: BuiltIn[] = [
  // A game object.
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
  [(obj) => '_zoomX' in obj && 'midPoint' in obj, { properties: { zoom: { sets: ['zoomX', 'zoomY'] } } }],
  // A Color refreshes its other forms only when it is written through the long names.
  [
    (obj) => 'redGL' in obj && 'color32' in obj,
    {
      value: { kind: 'colour', range: 255, alpha_range: 255, setters: { r: 'red', g: 'green', b: 'blue', a: 'alpha' } },
    },
  ],
  // A light's RGB has no `clone`, and keeps its channels in an array.
  [
    (obj) => '_rgb' in obj && 'onChangeCallback' in obj,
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
