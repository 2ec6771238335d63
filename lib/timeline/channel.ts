import { expected } from '../errors.js';
import { is_there_and_back } from '../timing/cycle.js';
import type { Options } from '../timing/options.js';
import { SLACK, instant } from '../timing/time.js';
import type { Part } from '../values/part.js';
import type { Key } from '../values/shape.js';
import { count_until, weight_of } from './course.js';
import { duplicate } from './duplicate.js';

/** One `add` of a timeline, checked. Its times are the timeline's. */
export interface Entry {
  obj: object;
  prop: Key;
  target: unknown;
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
interface Span {
  entry: Entry;
  part: Part;
  index: number;
}

/** One channel through the whole of a timeline. At any time it belongs to the entry that took it last. */
export class Channel {
  /** What it held before the timeline first touched it. */
  base: unknown = undefined;
  private claims: number[] = [];
  private spans: Span[] = [];

  clear(): void {
    this.claims = [];
    this.spans = [];
  }

  /** Hands the channel to an entry that is no earlier than the last, and tells its part where to start from. */
  hand_to(entry: Entry, part: Part, index: number): void {
    part.starts[index] ??= this.start_for(entry) as number;
    this.claims.push(entry.claim);
    this.spans.push({ entry, part, index });
  }

  private start_for({ options, claim }: Entry): unknown {
    const last = this.spans.at(-1);
    const interrupts = last && instant(claim) < instant(last.entry.end);
    const inherits = interrupts && is_there_and_back(options) && is_there_and_back(last.entry.options);
    return inherits ? last.part.from[last.index] : this.value_at(claim);
  }

  value_at(time: number): unknown {
    const count = count_until(this.claims, time + SLACK);
    if (!count) return this.base;
    const { entry, part, index } = this.spans[count - 1];
    const value = part.value_at(index, weight_of(entry.options, entry.duration, time - entry.start, entry.where));
    if (value === undefined || Number.isNaN(value)) expected(entry.where, 'what lerp returns', 'a value', value);
    // A lerp may return one of its ends, which the game must not get to change.
    return typeof value === 'object' ? duplicate(value, false) : value;
  }
}
