import type { BuiltIn } from '../property/rules.js';

interface Euler {
  isEuler?: boolean;
  isQuaternion?: boolean;
  order: string;
  clone(): Euler;
  reorder(order: string): Euler;
}

const READ_ONLY = { permanent: true };

/** Events are shared objects, which are emptied after each dispatch. */
const copy_event = (event: object): object => ({ ...event });

/** The same angles in another order are another rotation, and a quaternion's x, y and z are not angles at all. */
const convert = (given: Euler, { order }: Euler): Euler | undefined =>
  given.isQuaternion ? undefined : given.isEuler && given.order !== order ? given.clone().reorder(order) : given;

export const THREE: BuiltIn[] = [
  [
    (obj) => obj.isObject3D,
    {
      copy_event,
      properties: {
        position: READ_ONLY,
        scale: READ_ONLY,
        rotation: READ_ONLY,
        quaternion: { permanent: true, overlaps: ['rotation'] },
        // An animation clip keeps hold of this array.
        morphTargetInfluences: { write: 'in_place' },
      },
    },
  ],
  [(obj) => obj.isObject3D && (obj.isCamera || obj.isLight), { forward: '-z' }],
  [(obj) => obj.isMaterial, { copy_event, alpha: 'opacity' }],
  [(obj) => obj.isEuler, { value: { channels: ['x', 'y', 'z'], convert } }],
  [(obj) => obj.isQuaternion, { value: { kind: 'quaternion', channels: ['x', 'y', 'z', 'w'] } }],
  // Animation clips and shader uniforms keep hold of a Color.
  [(obj) => obj.isColor, { value: { kind: 'colour', range: 1, linear: true, write: 'in_place' } }],
];
