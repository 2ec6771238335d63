import { Precision } from '../timing/time.js';
import type { Description } from './description.js';
import { Effect, Pace } from './effect.js';
import type { Timebase } from './timebase.js';

/** Waits for a frame, as a bare `yield` does, and settles with the task time that has passed. */
export class FrameWait extends Effect<number | undefined> {
  private since = 0;
  /** The timebase's frame and time when it arrived there. */
  private frame = 0;
  private arrived = 0;

  /** @param predicate With this it waits for a frame on which that holds, and settles with nothing. */
  constructor(private readonly predicate?: () => unknown) {
    super();
  }

  protected begin(): void {
    const { predicate } = this;
    if (predicate) this.fiber.runtime.recorder?.meet(this);
    if (predicate?.()) this.settle(undefined);
    if (!this.is_running) return;
    if (predicate) this.fiber.runtime.skips.meet(this);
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
    const { fiber, predicate } = this;
    const { timebase, held } = fiber.clock;
    if (held || !fiber.has_live_owner()) return;
    if (this.frame === timebase.frame && timebase.now - this.arrived < Precision.SLACK) return;
    const caller = fiber.runtime.activate(fiber);
    try {
      if ((!predicate || predicate()) && this.is_running) this.leave();
    } catch (error) {
      this.fail(error);
    }
    fiber.runtime.activate(caller);
  }

  private leave(): void {
    const { fiber } = this;
    const { timebase } = fiber.clock;
    this.settle(this.predicate ? undefined : fiber.clock.now() - this.since);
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

  override pace(): Pace {
    return this.predicate ? Pace.OUTSIDE : Pace.TIMED;
  }

  describe(): Description {
    return this.predicate ? { kind: 'until', predicate: this.predicate } : { kind: 'frame' };
  }
}
