import { is_rewinding, length_of, locate, type Timing } from '../timing/cycle.js';
import { after } from '../timing/time.js';

/**
 * A stretch of a timeline that repeats or runs backwards. What is in it is laid out once, forwards, from `start`. The fold
 * turns any later time into a time of that one pass, so a million cycles cost no more than one.
 */
export class Fold {
  readonly end: number;

  /**
   * @param length The seconds of one cycle.
   * @param outer The fold that it is in.
   * @param rank That of its first entry.
   */
  constructor(
    readonly start: number,
    readonly length: number,
    readonly timing: Timing,
    readonly is_reversed: boolean,
    readonly outer: Fold | undefined,
    readonly rank: number,
  ) {
    this.end = after(start, length_of(timing, length));
  }

  /** 1 or -1: the way that a cycle goes through the pass. */
  direction_of(cycle: number): number {
    return this.is_reversed === is_rewinding(this.timing, cycle) ? 1 : -1;
  }

  start_of(cycle: number): number {
    return after(this.start, cycle * (this.length + this.timing.repeat_delay));
  }

  cycle_at(time: number): number {
    return locate(this.timing, this.length, time - this.start).cycle;
  }

  /** The time of the pass that shows at a time. */
  fold(time: number): number {
    const { start, length } = this;
    const { cycle, progress } = locate(this.timing, length, time - start);
    const into = progress === 1 ? length : Math.max(time - start - cycle * (length + this.timing.repeat_delay), 0);
    return start + (this.direction_of(cycle) > 0 ? into : length - into);
  }
}
