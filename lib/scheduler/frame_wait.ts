import { Precision } from '../timing/time.js';
import type { Description } from './description.js';
import { Effect } from './effect.js';
import type { Timebase } from './timebase.js';

/** Waits for a frame, as a bare `yield` does, and settles with the task time that has passed. */
export class FrameWait extends Effect<number | undefined> {
  private since = 0;
  /** The timebase's frame and time when it arrived there. */
  private frame = 0;
  private arrived = 0;

  protected begin(): void {
    this.since = this.fiber.clock.now();
    this.enlist();
  }

  private enlist(): void {
    const { timebase } = this.fiber.clock;
    this.frame = timebase.frame;
    this.arrived = timebase.now;
    timebase.pollers.add(this.fiber);
  }

  poll(): void {
    const { fiber } = this;
    const { timebase, held } = fiber.clock;
    if (held || !fiber.has_live_owner()) return;
    if (this.frame !== timebase.frame || timebase.now - this.arrived >= Precision.SLACK) this.take_frame();
  }

  protected take_frame(): void {
    this.leave(this.fiber.clock.now() - this.since);
  }

  protected leave(result: number | undefined): void {
    const { fiber } = this;
    const { timebase } = fiber.clock;
    this.settle(result);
    // Most scripts that wait for one frame wait for the next, and leaving to join again would double their cost.
    if (!(fiber.effect instanceof FrameWait && fiber.clock.timebase === timebase)) timebase.pollers.delete(fiber);
  }

  override stop(): void {
    this.fiber.clock.timebase.pollers.delete(this.fiber);
  }

  override retime(left: Timebase): void {
    if (left === this.fiber.clock.timebase) return;
    left.pollers.delete(this.fiber);
    this.enlist();
  }

  describe(): Description {
    return { kind: 'frame' };
  }
}
