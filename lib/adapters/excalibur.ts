import type { BuiltIn } from '../property/rules.js';

const ROTATION = { wrap: 2 * Math.PI };
/** It has no quirk, but is behind a getter, where `release` would not look for it unless it is listed. */
const VECTOR = {};

export const EXCALIBUR: BuiltIn[] = [
  // Actor.
  [
    (obj) => 'componentAdded$' in obj && obj._handleAnchorChange,
    { properties: { rotation: ROTATION, pos: VECTOR, scale: VECTOR, vel: VECTOR, acc: VECTOR } },
  ],
  // TransformComponent and Transform.
  [
    (obj) => 'zIndexChanged$' in obj || ('_isInverseDirty' in obj && 'globalRotation' in obj),
    { properties: { rotation: ROTATION } },
  ],
  // A Camera's `pos` wraps the vector that it is given, which is often the hero's.
  [
    (obj) => '_cameraStrategies' in obj,
    { properties: { pos: { write: 'assign' }, x: { same_as: 'pos.x' }, y: { same_as: 'pos.y' } } },
  ],
  // Vector.
  [(obj) => '_x' in obj && obj.squareDistance && obj.addEqual, { value: { channels: ['x', 'y'] } }],
  // Color.
  [(obj) => obj.toRGBA && obj.fillStyle && obj.screen, { value: { kind: 'colour', range: 255 } }],
];
