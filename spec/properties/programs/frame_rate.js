// The frame-rate property. It needs no test runner, so that it can run on other JavaScript engines too.

import fc from 'fast-check';
import { check_property } from './check.js';
import { assert_same_story } from './compare.js';
import { TIMED_ACTIONS, grammar, positive_seconds } from './grammar.js';
import { Run } from './run.js';
import { at_rate, in_slices, near_misses, one_tick } from './slicings.js';

const { task, action } = grammar({ actions: TIMED_ACTIONS, endless: true });

const programs = fc.record({
  tasks: fc.array(task, { minLength: 1, maxLength: 3 }),
  on_error: fc.array(action, { maxLength: 1 }),
  interval: positive_seconds,
  slices: fc.array(positive_seconds, { minLength: 1, maxLength: 5 }),
});

/** Plays three stretches of time. After each it logs all values, and lets whatever was paused go on. */
function play({ tasks, on_error, interval }, slicing) {
  const run = new Run({ on_error });
  for (const each of tasks) run.start(each);
  for (const seconds of [interval, 1, 2]) {
    for (const dt of slicing(seconds)) run.scheduler.tick(dt);
    run.note_state();
    run.let_everything_play();
  }
  return run;
}

/** Throws if the frame rate changes any program's story. Returns how many programs it tried. */
export function check_frame_rates() {
  let tried = 0;
  check_property(programs, (program) => {
    tried++;
    const expected = play(program, one_tick);
    const slicings = {
      'at 30 Hz': at_rate(30),
      'at 60 Hz': at_rate(60),
      'at 144 Hz': at_rate(144),
      'in random slices': in_slices([0, ...program.slices.map((seconds, index) => seconds / (index + 1))]),
      'in ticks that just miss the events': near_misses,
    };
    for (const [how, slicing] of Object.entries(slicings)) assert_same_story(expected, play(program, slicing), how);
  });
  return tried;
}
