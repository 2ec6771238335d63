import type { BuiltIn } from '../property/rules.js';
import { has } from './marks.js';

export const P5: BuiltIn[] = [
  // A Vector has no `clone`, and its constructor complains if it is given no arguments.
  [has('isVector', 'setMag'), { value: { copy: (vector: { copy(): object }) => vector.copy() } }],
];
