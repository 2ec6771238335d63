import fc from 'fast-check';
import { test } from 'vitest';
import { NO_TIMEOUT, check_property } from './programs/check.js';
import { ALL_ACTIONS, grammar, positive_seconds } from './programs/grammar.js';
import { Run } from './programs/run.js';
import { cancel_everything, check_size, play_out } from './programs/wind_down.js';

const { task, action } = grammar({ actions: ALL_ACTIONS, per_frame: true });
const actions = fc.array(action, { maxLength: 2 });

const programs = fc.record({
  tasks: fc.array(task, { minLength: 1, maxLength: 3 }),
  on_set: actions,
  on_error: actions,
  frames: fc.array(fc.record({ dt: positive_seconds, between: actions }), { maxLength: 8, size: 'max' }),
  cancels: fc.boolean(),
});

test('with any controls in any hooks, nothing throws, fires twice or is left running', NO_TIMEOUT, () => {
  check_property(programs, ({ tasks, on_set, on_error, frames, cancels }) => {
    const run = new Run({ on_set, on_error });
    for (const each of tasks) run.start(each);
    for (const { dt, between } of frames) {
      run.scheduler.tick(dt / 2);
      run.scheduler.paused = false;
      run.perform(between.filter(({ kind }) => kind !== 'throw'));
      check_size(run);
    }
    (cancels ? cancel_everything : play_out)(run);
  });
});
