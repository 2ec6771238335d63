import { INSTANTS, after } from '../timing/time.js';
import type { Fiber } from './fiber.js';
import type { Lane } from './lane.js';

/**
 * A task's own time, as a straight line over its lane's. Tasks share their parent's clock, in the end the scheduler's,
 * until they are paused, skipped or given a speed.
 */
export class Clock {
  /** The clock read `local` when the lane's read `anchor`. */
  anchor = 0;
  local = 0;
  /** What the task was set to. */
  speed = 1;
  paused = false;
  /** What comes of that, with the tasks above it. */
  rate = 1;
  held = false;
  /** The lane of its own that the task runs in while it is being fast-forwarded. */
  skip_lane: Lane | undefined = undefined;

  constructor(
    public lane: Lane,
    readonly keeper?: Fiber,
  ) {}

  now(): number {
    return this.keeper ? after(this.local, (this.lane.now - this.anchor) * this.rate) : this.lane.now;
  }

  /** When the lane reaches a time of this clock. */
  lane_time(time: number): number {
    if (!this.keeper) return time;
    if (this.rate) return after(this.anchor, (time - this.local) / this.rate);
    return this.held || (time - this.local) * INSTANTS > 0.5 ? Infinity : this.anchor;
  }

  /** Goes on from `local`, under the settings of this clock and the one above it. */
  restart(local: number, above: Clock): void {
    const skipping = this.skip_lane;
    this.local = local;
    this.lane = skipping ?? above.lane;
    this.anchor = this.lane.now;
    this.held = !skipping && (this.paused || above.held);
    this.rate = skipping ? 1 : this.held ? 0 : this.speed * above.rate;
  }
}
