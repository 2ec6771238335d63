import type { Options } from '../timing/options.js';
import { Precision, after } from '../timing/time.js';

/**
 * Where a play is at each moment after it sets out, for as long as nothing changes the timeline. Cycle 0 is what is left of
 * the one under way, and the rest are whole.
 */
export class Cycles {
  /** When cycle 0 ends. It is negative if the play set out during the rest after that. */
  private readonly first_end: number;
  private readonly period: number;

  /**
   * @param origin The playhead's time at the start.
   * @param direction The way that it goes in cycle 0.
   * @param last The number of the last cycle, which may be `Infinity`.
   * @param rested How long it has already rested, if cycle 0 is over.
   */
  constructor(
    private readonly options: Options,
    readonly length: number,
    readonly origin: number,
    private readonly direction: number,
    public last: number,
    rested: number,
  ) {
    this.first_end = (direction < 0 ? origin : length - origin) || (last && 0 - rested);
    this.period = length + options.repeat_delay;
  }

  get rewinds(): boolean {
    return this.options.repeat_mode === 'rewind';
  }

  get duration(): number {
    return this.last === Infinity ? Infinity : this.end_of(this.last);
  }

  end_of(cycle: number): number {
    return cycle ? this.first_end + cycle * this.period : this.first_end;
  }

  private start_of(cycle: number): number {
    return cycle ? this.end_of(cycle - 1) + this.options.repeat_delay : 0;
  }

  direction_of(cycle: number): number {
    return this.rewinds && cycle % 2 ? -this.direction : this.direction;
  }

  /** The playhead's time at the start of a cycle. */
  origin_of(cycle: number): number {
    return !cycle ? this.origin : this.direction_of(cycle) > 0 ? 0 : this.length;
  }

  /** As with a tween, a boundary belongs to the cycle that it ends, and so does the rest that follows. */
  cycle_at(elapsed: number): number {
    if (!this.last || !this.period) return 0;
    return Math.min(Math.max(Math.ceil((elapsed - this.start_of(1) - Precision.SLACK) / this.period), 0), this.last);
  }

  /** The playhead's time at a moment of a cycle. The cycle's end is exact. */
  time_at(cycle: number, elapsed: number): number {
    const direction = this.direction_of(cycle);
    if (elapsed >= this.end_of(cycle) - Precision.SLACK) return direction < 0 ? 0 : this.length;
    return after(this.origin_of(cycle), Math.max(elapsed - this.start_of(cycle), 0) * direction);
  }

  /** The moment at which a cycle reaches a time. */
  elapsed_at(cycle: number, time: number): number {
    return this.start_of(cycle) + Math.abs(time - this.origin_of(cycle));
  }
}
