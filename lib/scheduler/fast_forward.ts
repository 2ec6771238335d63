import { FRAME, Precision, after } from '../timing/time.js';
import type { Fiber } from './fiber.js';
import { Timebase } from './timebase.js';

/**
 * Runs a suspended fiber, and all below it, on a timebase of its own, by the same rules as ticks of 1/60 s. Frames that
 * nothing could see are left out. Returns whether it reached its goal.
 * @param goal Asked before each step: the time on the fiber's clock to head for, or undefined to stop here.
 */
export function fast_forward(fiber: Fiber, goal: () => number | undefined): boolean {
  const { runtime } = fiber;
  const origin = fiber.clock.now();
  const timebase = new Timebase(runtime, origin);
  const caller = runtime.activate(fiber);
  fiber.set_clock({ detached: timebase });
  if (!fiber.is_lone || fiber.effect?.reads_other_values !== false) runtime.prepare_values();
  let frames = 0;
  let counted = origin;
  let has_arrived = false;
  for (let until; !has_arrived && (until = goal()) !== undefined;) {
    // A long skip is many frames' worth of resumes, so the runaway limit applies to each second of it.
    if (timebase.now >= counted + 1) {
      counted = timebase.now;
      runtime.next_epoch();
    }
    if (!timebase.needs_every_frame) {
      // It goes straight to the last frame before the next timer, whose script may read the values.
      const next = Math.min(timebase.next_time(until), until + FRAME);
      frames = Math.max(frames, Math.ceil((next - 2 * Precision.SLACK - origin) / FRAME) - 2);
    }
    const end = Math.min(after(origin, (frames + 1) * FRAME), until);
    if (timebase.run_timer(end)) {
      runtime.skips.resume();
      continue;
    }
    // As a tick does, a frame snaps to an event just before its end. The last one has to reach the goal.
    timebase.advance(end < until && timebase.now > end - Precision.SLACK ? timebase.now : end);
    timebase.write();
    timebase.poll();
    timebase.begin_frame();
    frames++;
    has_arrived = end === until;
  }
  if (!timebase.is_written && timebase.now > origin) timebase.write();
  fiber.set_clock({ detached: undefined });
  runtime.activate(caller);
  return has_arrived;
}
