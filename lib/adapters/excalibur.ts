import type { BuiltIn } from '../property/rules.js';
import { has } from './marks.js';

const ROTATION = { wrap: 2 * Math.PI };
/** It has no quirk, but is behind a getter, where `release` would not look for it unless it is listed. */
const VECTOR = {};

export const EXCALIBUR: BuiltIn[] = [
  // Actor.
  [
    has('onPostKill', 'angularVelocity'),
    { properties: { rotation: ROTATION, pos: VECTOR, scale: VECTOR, vel: VECTOR, acc: VECTOR } },
  ],
  // TransformComponent and Transform.
  [has('globalRotation', 'applyInverse'), { properties: { rotation: ROTATION } }],
  // A Camera's `pos` wraps the vector that it is given, which is often the hero's.
  [
    has('addStrategy', 'zoomOverTime'),
    { properties: { pos: { write: 'assign' }, x: { same_as: 'pos.x' }, y: { same_as: 'pos.y' } } },
  ],
  // Vector.
  [has('squareDistance', 'addEqual'), { value: { channels: ['x', 'y'] } }],
  // Color.
  [has('toRGBA', 'fillStyle', 'screen'), { value: { kind: 'colour', range: 255 } }],
];
