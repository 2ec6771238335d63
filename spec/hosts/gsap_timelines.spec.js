/** Nested timelines do in cotween what they do in GSAP, but for the differences that the migration page states. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_TIMEOUT, check_property } from '../properties/programs/check.js';
import {
  build,
  cycles_for,
  is_endless,
  opens_with_call,
  set_cycles,
  timeline_programs,
} from './support/timeline_programs.js';
import { gsap_ticker, strict_scheduler } from './support/twins.js';

/** Times are whole twentieths, where entries begin and end, or else this much later. */
const phase = fc.constantFrom(0, 0.000137, 0.0313);
/** How many seconds to look at, of something endless. */
const horizon = fc.constantFrom(5, 30, 200);

function expect_same_values({ ours, theirs }, time) {
  // GSAP rounds its times and values. An `expect` for every value would take most of the search's time.
  const key = Object.keys(ours).find((each) => !(Math.abs(ours[each] - theirs[each]) < 0.005));
  if (key) expect(ours[key], `${key} at ${time}`).toBeCloseTo(theirs[key], 2);
}

it("nested timelines have GSAP's length, and its values when sought in any order", NO_TIMEOUT, () => {
  const places = fc.array(fc.tuple(fc.nat(1000), phase), { minLength: 10, maxLength: 30, size: 'max' });
  check_property(fc.tuple(timeline_programs, places, horizon), ([program, seeks, seconds]) => {
    const { ours, theirs, stage } = build(program);
    expect(ours.length).toBeCloseTo(is_endless(theirs.duration()) ? Infinity : theirs.duration(), 6);
    const span = ours.length < Infinity ? ours.length : seconds;
    for (const [thousandths, late] of seeks) {
      const time = Math.round((20 * span * thousandths) / 1000) / 20 + late;
      ours.seek(time);
      theirs.seek(time);
      expect_same_values(stage, time);
    }
    theirs.kill();
  });
});

/** Whether a play is just restarting with a call, when the page says that the two show different cycles. */
function is_at_seam(theirs, time) {
  const cycles = (time * theirs.timeScale()) / (theirs.duration() + theirs.repeatDelay());
  const cycle = Math.round(cycles);
  const restarts = !theirs.yoyo() && cycle > 0 && (theirs.repeat() < 0 || cycle <= theirs.repeat());
  return restarts && Math.abs(cycles - cycle) < 1e-9 && opens_with_call(theirs);
}

it("nested timelines have GSAP's values on every frame of a play, and end when it does", NO_TIMEOUT, () => {
  const rhythm = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 });
  check_property(fc.tuple(timeline_programs, rhythm, phase, horizon), ([program, frames, late, seconds]) => {
    const { ours, theirs, stage } = build(program);
    const cycles = cycles_for(theirs, program.cycles);
    const [scheduler, tick] = [strict_scheduler(), gsap_ticker()];
    const task = scheduler.start(ours.play(cycles));
    task.speed = program.speed;
    set_cycles(theirs, cycles, program.speed).play();
    const length = theirs.totalDuration() / program.speed;
    const span = is_endless(length) ? seconds : length + 0.1;
    // A long play has long frames, so that it is seen to its end.
    const stride = Math.ceil(span / 25) / 20;
    for (let frame = 0; scheduler.time < span; frame++) {
      const dt = frame ? frames[frame % frames.length] * stride : late;
      scheduler.tick(dt);
      tick(dt);
      if (!is_at_seam(theirs, scheduler.time)) expect_same_values(stage, scheduler.time);
      const is_over = scheduler.time > length - 1e-6;
      if (is_over !== (task.state === 'done')) expect.fail(`${task.state} at ${scheduler.time} of ${length}`);
    }
    theirs.kill();
  });
});
