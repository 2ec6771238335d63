import { expect } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal } from '../../support/assertions.js';
import { strict_scheduler } from '../../support/schedulers.js';

const FRAMES = 8;

/** Ticks through one second, and calls `check` with the time after every frame. */
export function each_frame(scheduler, check) {
  for (let frame = 1; frame <= FRAMES; frame++) {
    scheduler.tick(1 / FRAMES);
    check(frame / FRAMES);
  }
}

/** Plays one second of a coroutine, or of several as separate tasks, which must then be over. */
export function play(coroutines, check) {
  const scheduler = strict_scheduler();
  const tasks = [coroutines].flat().map((coroutine) => scheduler.start(coroutine));
  each_frame(scheduler, check);
  expect(scheduler.size).toBe(0);
  return tasks;
}

/** Compares lists of numbers, to the precision of the engines' 32-bit matrices. */
export function expect_near(actual, expected, digits = 4) {
  expect(Array.from(actual)).toEqual(Array.from(expected, (number) => expect.closeTo(number, digits)));
}

/** The packed colour that is `t` of the way from red to blue. */
export const red_to_blue = (t) => (Math.round(255 * (1 - t)) << 16) | Math.round(255 * t);

/** Asserts that the coroutine is refused, when it is made or when it starts, with a message that has all the words. */
export function expect_refused(make, words) {
  expect_refusal(() => make().next(), TYPE_OR_RANGE, words);
}
