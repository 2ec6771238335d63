/** What lies in a lane. */
import type { Channel } from '../animation/channel.js';
import { takes_back } from '../animation/sums.js';
import { is_there_and_back } from '../timing/cycle.js';
import { Precision, instant } from '../timing/time.js';
import type { Placed } from './flat.js';
import type { Fold } from './fold.js';
import { count_until } from './sorted.js';
import type { SegmentSum } from './sum.js';

/** A stretch of a strip, which lasts until the next segment begins. */
export abstract class Segment {
  /** It has one if it is additive, or begins while such a segment is under way. */
  sum: SegmentSum | undefined = undefined;

  /** @param turn Its entry's place in the order that entries take their channels. */
  constructor(
    readonly claim: number,
    readonly end: number,
    readonly is_additive: boolean,
    readonly turn: number,
  ) {}

  abstract own_value_at(time: number): unknown;
  /** The entry's segment that shows at a time, if one has begun. */
  abstract showing_at(time: number): Segment | undefined;
  /** Whether it is additive, and ends where it began. */
  abstract readonly takes_back: boolean;
  /** Where it comes to rest, if it goes there and back. */
  abstract readonly rest: unknown;

  value_at(time: number): unknown {
    return this.sum === undefined ? this.own_value_at(time) : this.sum.value_at(time);
  }
}

/** One channel of one entry. */
export class EntrySegment extends Segment {
  constructor(
    private readonly placed: Placed,
    private readonly channel: Channel,
    turn: number,
  ) {
    super(placed.claim, placed.end, placed.entry.options.additive, turn);
  }

  own_value_at(time: number): unknown {
    return this.channel.value_at(this.placed.weight_at(time));
  }

  showing_at(): Segment {
    return this;
  }

  get takes_back(): boolean {
    return takes_back(this.placed.entry.options, this.channel);
  }

  get rest(): unknown {
    return is_there_and_back(this.placed.entry.options) ? this.channel.from : undefined;
  }
}

/** All that a fold does to one channel: a strip of its own, seen through the fold. */
export class FoldSegment extends Segment {
  readonly strip = new Strip();
  readonly rest = undefined;

  constructor(
    readonly fold: Fold,
    claim: number,
    is_additive: boolean,
    turn: number,
  ) {
    super(claim, fold.end, is_additive, turn);
  }

  own_value_at(time: number): unknown {
    return this.strip.value_at(this.fold.fold(time));
  }

  showing_at(time: number): Segment | undefined {
    const folded = this.fold.fold(time);
    return this.strip.segment_at(folded)?.showing_at(folded);
  }

  get takes_back(): boolean {
    return is_there_and_back(this.fold.timing) || this.strip.takes_back;
  }
}

/** One channel through a stretch of time. At any time it belongs to the segment that took it last. */
export class Strip {
  /** What it holds before its first segment. */
  base: unknown = undefined;
  /** The last segment to take it, and when it does. Most have only the one. */
  last: Segment | undefined = undefined;
  last_claim = 0;
  /** The others, in the order that they take it, and the times at which they do. */
  private earlier: Segment[] | undefined = undefined;
  private times: number[] | undefined = undefined;
  /** By fold, the segment that its next entries go in. */
  folds: Map<Fold, FoldSegment> | undefined = undefined;

  clear(): void {
    this.last = this.earlier = this.times = this.folds = undefined;
    this.last_claim = 0;
  }

  append(segment: Segment): void {
    const { last, last_claim, earlier } = this;
    this.last = segment;
    this.last_claim = Math.max(segment.claim, last_claim);
    if (last === undefined) return;
    if (earlier === undefined) [this.earlier, this.times] = [[last], [last_claim]];
    else {
      earlier.push(last);
      this.times!.push(last_claim);
    }
  }

  /** Whether every segment is additive, and ends where it began. */
  get takes_back(): boolean {
    return !!this.last?.takes_back && (this.earlier?.every(({ takes_back }) => takes_back) ?? true);
  }

  segment_at(time: number): Segment | undefined {
    if (time + Precision.SLACK >= this.last_claim) return this.last;
    const count = this.times === undefined ? 0 : count_until(this.times, time + Precision.SLACK);
    return count ? this.earlier![count - 1] : undefined;
  }

  value_at(time: number): unknown {
    const segment = this.segment_at(time);
    return segment === undefined ? this.base : segment.value_at(time);
  }

  /** Where a segment that takes it at a time starts from. One there-and-back that interrupts another rests where that would have. */
  start_at(time: number, goes_back: boolean): unknown {
    const last = this.segment_at(time);
    if (!last) return this.base;
    const { sum } = last;
    const holder = sum ? sum.holder : last;
    const rest =
      goes_back && typeof holder !== 'number' && instant(time) < instant(holder.end) ? holder.rest : undefined;
    return sum ? sum.start_at(time, rest) : (rest ?? last.value_at(time));
  }
}
