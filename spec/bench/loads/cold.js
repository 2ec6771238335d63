import { everywhere, faster } from '../goals.js';
import { create } from './turnover.js';

/** Makes a scheduler or a `Group`, starts the tweens and ticks once, all in code that has been loaded but never run. */
export const cold = {
  ...create,
  name: 'cold',
  title: 'First tweens of a cold process, beside a Group',
  measure: 'cold',
  processes: 7,
  sizes: [1000],
  engines: ['cotween', 'tweenjs'],
  drivers: { tweenjs: 'tweenjs_group' },
  goals: { 1000: [everywhere(faster(1))] },
};
