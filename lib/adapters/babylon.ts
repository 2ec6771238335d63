import type { BuiltIn } from '../property/rules.js';
import { is_static } from './constants.js';
import { has } from './marks.js';

interface OrbitCamera {
  setTarget(target: unknown, to_bounding_centre: boolean, allow_same_position: boolean, keep_angles: boolean): void;
}

interface Observable {
  add(listener: (event: unknown) => void): unknown;
  remove(observer: unknown): unknown;
}

/** Every maths class has these. */
const is_maths = has('getClassName', 'getHashCode', 'asArray');

function subscribe(observable: Observable, _name: unknown, listener: (event: unknown) => void): () => unknown {
  const observer = observable.add(listener);
  return () => observable.remove(observer);
}

export const BABYLON: BuiltIn[] = [
  // TransformNode.
  [has('getPivotMatrix', 'rotationQuaternion'), { properties: { rotationQuaternion: { overlaps: ['rotation'] } } }],
  // A TargetCamera works its `target` out afresh for each frame, so only the setter aims it.
  [has('getFrontPosition', 'setTarget'), { properties: { target: { write: 'assign', overlaps: ['rotation'] } } }],
  // An ArcRotateCamera's `alpha` is an angle, and its `target` setter would change the angles and the radius.
  [
    has('rebuildAnglesAndRadius', 'setTarget'),
    {
      alpha: false,
      properties: {
        target: { set: (camera: OrbitCamera, target) => camera.setTarget(target, false, true, true) },
        position: { write: 'assign', overlaps: ['alpha', 'beta', 'radius'] },
      },
    },
  ],
  [(obj) => is_maths(obj) && 'x' in obj, { value: { channels: ['x', 'y', 'z', 'w'], is_constant: is_static } }],
  [(obj) => is_maths(obj) && 'r' in obj, { value: { kind: 'colour', range: 1, is_constant: is_static } }],
  [has('notifyObservers', 'hasObservers'), { subscribe }],
];
