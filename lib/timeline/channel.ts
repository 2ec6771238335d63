import type { Output } from '../animation/output.js';
import { life_test_of } from '../property/alive.js';
import type { Sampler } from '../property/binding.js';
import type { Interpolator } from '../property/interpolator.js';
import { deep_copy } from '../property/value.js';
import { is_there_and_back } from '../timing/cycle.js';
import { Precision, instant } from '../timing/time.js';
import { weight_of, type Entry } from './entry.js';
import { SortedList, count_until } from './sorted_list.js';
import type { SegmentSum } from './sum.js';

/** An entry, and its turn among the others: by the instant at which it takes its channels, then in the order added. */
export interface Turn {
  readonly entry: Entry;
  readonly time: number;
  readonly rank: number;
}

export const by_turn = (one: Turn, other: Turn): number => one.time - other.time || one.rank - other.rank;

/** An entry's share of one channel, which lasts until the next entry takes that. */
export class Segment {
  readonly entry: Entry;
  /** It has one if its entry is additive, or begins while such an entry is under way. */
  sum: SegmentSum | undefined = undefined;

  constructor(
    readonly turn: Turn,
    public interpolator: Interpolator,
    public index: number,
  ) {
    this.entry = turn.entry;
  }

  value_at(time: number): unknown {
    return this.sum ? this.sum.value_at(time) : this.own_value_at(time);
  }

  own_value_at(time: number): unknown {
    const { entry } = this;
    return this.interpolator.value_at(this.index, weight_of(entry.options, entry.duration, time - entry.start, entry));
  }
}

const COPIED_PER_SEARCH = 16;

/** One channel through the whole of a timeline. At any time it belongs to the entry that took it last. */
export class Channel {
  /** What it held before the timeline first touched it. */
  base: unknown = undefined;
  readonly segments = new SortedList<Segment>();
  /** The segments and their times as arrays, which a seek searches in half the time. They are made when that will pay. */
  private list: Segment[] = [];
  private times: number[] = [];
  private slow_searches = 0;

  constructor(readonly set: ChannelSet) {}

  segment_at(time: number): Segment | undefined {
    if (this.list.length !== this.segments.size) return this.search_tree(time);
    const count = count_until(this.times, time + Precision.SLACK);
    return count ? this.list[count - 1] : undefined;
  }

  private search_tree(time: number): Segment | undefined {
    const { segments } = this;
    if (++this.slow_searches * COPIED_PER_SEARCH < segments.size) {
      return segments.last_before(instant(time + Precision.SLACK))?.value;
    }
    this.slow_searches = 0;
    this.list = segments.values();
    this.times = this.list.map(({ entry }) => entry.claim);
    return this.segment_at(time);
  }

  segment_before({ time, rank }: Turn): Segment | undefined {
    return this.segments.last_before(time, rank)?.value;
  }

  /** Where an entry starts from. One there-and-back that interrupts another comes to rest where that would have. */
  start_for(turn: Turn): unknown {
    const last = this.segment_before(turn);
    if (!last) return this.base;
    const { options, claim } = turn.entry;
    const { sum } = last;
    const holder = sum ? sum.holder : last;
    const interrupts = typeof holder !== 'number' && turn.time < instant(holder.entry.end);
    const rests = interrupts && is_there_and_back(options) && is_there_and_back(holder.entry.options);
    const rest = rests ? holder.interpolator.from(holder.index) : undefined;
    if (!sum) return rests ? rest : last.value_at(claim);
    return sum.beneath(rests ? sum.on_top_of(rest, claim) : sum.value_at(claim), claim);
  }
}

/** A lerp may return one of its ends, which the game must not get to change. */
const to_hand_out = (value: unknown): unknown => (typeof value === 'object' ? deep_copy(value) : value);

/** The channels of one value that are written together. It is sampled by time, and not by weight. */
export class ChannelSet implements Sampler {
  readonly channels: Channel[];
  readonly life_test: (obj: object) => boolean;
  /** If other sets change the same thing under other names: all of those and itself, oldest first. */
  aliases: ChannelSet[] | undefined = undefined;
  /** Whether it is in the queue to be written, and whether it is listed as moving. Both belong to `Changes`. */
  is_due = false;
  is_listed = false;
  /** Whether an entry was under way at its last write. */
  is_moving = false;

  /**
   * @param output How the channels are reached, as the first entry to move them found.
   * @param index Its place among the sets of its timeline.
   */
  constructor(
    readonly output: Output,
    readonly index: number,
  ) {
    this.channels = output.layout.keys.map(() => new Channel(this));
    this.life_test = life_test_of(output.root);
  }

  value_at(index: number, time: number): unknown {
    const channel = this.channels[index];
    return this.value_of(channel, channel.segment_at(time), time);
  }

  value_of(channel: Channel, segment: Segment | undefined, time: number): unknown {
    if (!segment) return to_hand_out(channel.base);
    if (time < (segment.sum ?? segment.entry).end) this.is_moving = true;
    return to_hand_out(segment.value_at(time));
  }
}
