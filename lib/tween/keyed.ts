import type { Channel } from '../animation/channel.js';
import type { Source } from '../errors.js';
import type { Mix } from '../property/mix.js';
import { check_weight, weight_at, type Timing } from '../timing/cycle.js';
import type { Options } from '../timing/options.js';

/** When a key is reached, as a share of the cycle, and the easing that leads into it. */
export interface KeyTime {
  readonly at: number;
  readonly timing: Timing;
}

/** Takes a channel through some keys. The channel's own ends are the start and the last key. */
export class Keyed implements Mix {
  readonly is_absolute: boolean | undefined;
  readonly takes_any_value: boolean | undefined;
  /** The keys' values, as they were given. */
  private readonly values: readonly unknown[];

  /**
   * @param times The last is at 1.
   * @param legs For each key, the same channel as a tween to that key has it.
   */
  constructor(
    private readonly times: readonly KeyTime[],
    readonly legs: readonly Channel[],
    private readonly options: Options,
    private readonly source: Source,
  ) {
    this.is_absolute = legs.some(({ mix }) => mix?.is_absolute);
    this.takes_any_value = legs[0].mix?.takes_any_value;
    this.values = legs.map(({ to }) => to);
  }

  set_ends(start: unknown): void {
    let from = start;
    this.legs.forEach((leg, index) => {
      const value = this.values[index];
      leg.set_ends(from, this.options.relative ? (value as number) + (start as number) : value, this.source);
      from = leg.to;
    });
  }

  /** The leg that a weight is in. A key belongs to the leg that it ends. */
  private leg_at(weight: number): number {
    const { times } = this;
    let low = 0;
    for (let high = times.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (times[middle].at < weight) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  at(from: unknown, to: unknown, weight: number): unknown {
    if (weight > 1 && this.options.repeat_mode === 'incremental') {
      const cycles = Math.ceil(weight) - 1;
      return (this.at(from, to, weight - cycles) as number) + cycles * ((to as number) - (from as number));
    }
    const index = this.leg_at(weight);
    const { at, timing } = this.times[index];
    const start = index > 0 ? this.times[index - 1].at : 0;
    const progress = at > start ? (weight - start) / (at - start) : 1;
    // An easing of the whole that overshoots carries the first or the last leg on in a straight line.
    const eased = progress < 0 || progress > 1 ? progress : check_weight(weight_at(timing, 0, progress), this.source);
    return this.legs[index].value_at(eased);
  }
}
