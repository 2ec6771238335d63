// What a tick pays for tasks that are only waiting. The peers have no tasks.

import { BASE, endless, NO_GOALS, start_each } from './base.js';
import { draw_tweens, MIXED } from './cast.js';

/** Three years. Ticks that cost nothing get through days of game time while they are measured. */
const SLEEP_SECONDS = 1e8;

export const sleepers = {
  ...BASE,
  ...NO_GOALS,
  name: 'sleepers',
  title: 'Sleeping tasks, no owner',
  unit: 'ns per task per tick',
  engines: ['cotween'],
  schedule: endless([1]),
  draw: (context) =>
    draw_tweens(context, { ...MIXED, fields: [['destroyed', false]] }, { duration: () => SLEEP_SECONDS }),
  start: start_each('sleeper'),
  /** A sleeper writes its target if it wakes or is cancelled. */
  expected: (spec) => [spec.from],
};

export const sleeping_owners = {
  ...sleepers,
  name: 'sleeping_owners',
  title: 'Sleeping tasks with owners',
  start(driver, specs) {
    for (const spec of specs) driver.sleeper(spec, spec.target);
  },
};
