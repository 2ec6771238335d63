import { is_there_and_back } from '../timing/cycle.js';
import type { Options } from '../timing/options.js';
import { SLACK, instant } from '../timing/time.js';
import type { Interpolator } from '../property/interpolator.js';
import type { TweenMotion } from '../tween/tween_motion.js';
import { count_until, weight_of } from './course.js';
import { deep_copy } from '../property/value.js';

/** One `add` of a timeline, checked. Its times are the timeline's. */
export interface Entry {
  obj: object;
  motion: TweenMotion;
  options: Options;
  where: string;
  /** When it takes its channels: as a tween does, when its delay ends, or at once if it has `from`. */
  claim: number;
  /** When its first cycle starts. */
  start: number;
  duration: number;
  end: number;
}

/** An entry's share of one channel. */
interface Share {
  entry: Entry;
  interpolator: Interpolator;
  index: number;
}

/** One channel through the whole of a timeline. At any time it belongs to the entry that took it last. */
export class Channel {
  /** What it held before the timeline first touched it. */
  base: unknown = undefined;
  private claims: number[] = [];
  private shares: Share[] = [];

  clear(): void {
    this.claims = [];
    this.shares = [];
  }

  /** Hands the channel to an entry that is no earlier than the last, and tells its interpolator where to start from. */
  hand_to(entry: Entry, interpolator: Interpolator, index: number): void {
    if (Number.isNaN(interpolator.from(index))) interpolator.start_at(index, this.start_for(entry) as number);
    this.claims.push(entry.claim);
    this.shares.push({ entry, interpolator, index });
  }

  private start_for({ options, claim }: Entry): unknown {
    const last = this.shares.at(-1);
    const interrupts = last && instant(claim) < instant(last.entry.end);
    const inherits = interrupts && is_there_and_back(options) && is_there_and_back(last.entry.options);
    return inherits ? last.interpolator.from(last.index) : this.value_at(claim);
  }

  value_at(time: number): unknown {
    const count = count_until(this.claims, time + SLACK);
    if (!count) return this.base;
    const { entry, interpolator, index } = this.shares[count - 1];
    const value = interpolator.value_at(index, weight_of(entry.options, entry.duration, time - entry.start, entry));
    // A lerp may return one of its ends, which the game must not get to change.
    return typeof value === 'object' ? deep_copy(value) : value;
  }
}
