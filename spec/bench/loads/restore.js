import { under } from '../goals.js';
import { BASE } from './base.js';

/** The size is the number of answers, with three seconds of scene for each. So 200 is ten minutes. */
export const restore = {
  ...BASE,
  name: 'restore',
  title: 'Loading a saved scene, 3 s for each answer',
  measure: 'restore',
  is_patched: false,
  unit: 'ms per load',
  sizes: [200, 2000, 10_000],
  engines: ['cotween'],
  drivers: { cotween: 'cotween_replay' },
  // The same cost for each answer at every size.
  goals: { 200: [under(50)], 2000: [under(500)], 10_000: [under(2500)] },
  other_goals: [],
};

export const restore_patched = {
  ...restore,
  name: 'restore_patched',
  title: 'Loading a saved scene after a patch',
  is_patched: true,
};

/** The size is the hours that the player was away. */
export const restore_away = {
  ...restore,
  name: 'restore_away',
  title: 'Loading a scene with 30 torches, after hours on one line',
  sizes: [10, 100],
  has_all_sizes: true,
  drivers: { cotween: 'cotween_replay_away' },
  goals: {},
  other_goals: [under(1000)],
};
