import type { Channel } from '../animation/channel.js';
import type { Source } from '../errors.js';
import type { Leg, Mix } from '../property/mix.js';
import { narrow_to_leg } from '../speed/legs.js';
import { check_weight, weight_at } from '../timing/cycle.js';
import type { Options } from '../timing/options.js';

/** A leg that leads to a key. Its ends are those of a tween to that key. */
export interface KeyLeg extends Leg {
  readonly ends: Channel;
  /** The key's value, as it was given. */
  readonly value: unknown;
}

/** Takes a channel through some keys. The channel's own ends are the start and the last key. */
export class Keyed implements Mix {
  readonly narrow = narrow_to_leg;
  readonly is_absolute: boolean;
  readonly takes_any_value: boolean | undefined;

  /** @param legs The last ends at 1. */
  constructor(
    readonly legs: readonly KeyLeg[],
    private readonly options: Options,
    private readonly source: Source,
  ) {
    this.is_absolute = legs.some(({ ends }) => ends.mix?.is_absolute);
    this.takes_any_value = legs[0].ends.mix?.takes_any_value;
  }

  set_ends(start: unknown): void {
    let from = start;
    for (const { ends, value } of this.legs) {
      ends.set_ends(from, this.options.relative ? (value as number) + (start as number) : value, this.source);
      from = ends.to;
    }
  }

  /** A key belongs to the leg that it ends. */
  leg_at(weight: number): KeyLeg {
    const { legs } = this;
    let low = 0;
    for (let high = legs.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (legs[middle].end < weight) low = middle + 1;
      else high = middle;
    }
    return legs[low];
  }

  at(from: unknown, to: unknown, weight: number): unknown {
    if (weight > 1 && this.options.repeat_mode === 'incremental') {
      const cycles = Math.ceil(weight) - 1;
      return (this.at(from, to, weight - cycles) as number) + cycles * ((to as number) - (from as number));
    }
    const { start, end, timing, ends } = this.leg_at(weight);
    const progress = end > start ? (weight - start) / (end - start) : 1;
    // An easing of the whole that overshoots carries the first or the last leg on in a straight line.
    const eased = progress < 0 || progress > 1 ? progress : check_weight(weight_at(timing, 0, progress), this.source);
    return ends.value_at(eased);
  }
}
