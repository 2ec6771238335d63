import type { Channel } from '../animation/channel.js';
import { can_die, life_test_of } from '../property/alive.js';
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

/** An entry's share of one lane, which lasts until the next entry takes that. */
export class Segment {
  readonly entry: Entry;
  /** The ends as the entry gave them. The channel's own change whenever an earlier entry does. */
  readonly from: unknown;
  readonly target: unknown;
  is_in_lane = false;
  /** What its lane held at its turn, when that was last worked out. */
  start: unknown = undefined;
  /** It has one if its entry is additive, or begins while such an entry is under way. */
  sum: SegmentSum | undefined = undefined;

  constructor(
    readonly turn: Turn,
    readonly lane: Lane,
    readonly channel: Channel,
  ) {
    this.entry = turn.entry;
    this.from = channel.from;
    this.target = channel.to;
  }

  value_at(time: number): unknown {
    return this.sum ? this.sum.value_at(time) : this.own_value_at(time);
  }

  own_value_at(time: number): unknown {
    const { entry } = this;
    return this.channel.value_at(weight_of(entry.options, entry.duration, time - entry.start, entry));
  }
}

const COPIED_PER_SEARCH = 16;

/** One channel through the whole of a timeline. At any time it belongs to the entry that took it last. */
export class Lane {
  /** What it held before the timeline first touched it. */
  base: unknown = undefined;
  /** Puts back what it overlaps, as that was when its base was read. */
  restore_overlapped: (() => void) | undefined = undefined;
  readonly segments = new SortedList<Segment>();
  /** The segments and their times as arrays, which a seek searches in half the time. They are made when that will pay. */
  private list: Segment[] = [];
  private times: number[] = [];
  private slow_searches = 0;
  readonly root: object;
  readonly life_test: (obj: object) => boolean;
  /** Whether the object that it writes is a part of the root that may die first. */
  private readonly writes_a_part: boolean;
  /** If other lanes change the same thing under other names: all of those and itself, oldest first. */
  aliases: Lane[] | undefined = undefined;
  /** Whether it is in the queue to be written, and whether it is listed as moving. Both belong to `Changes`. */
  is_due = false;
  is_listed = false;

  /**
   * @param channel How it is reached, as the first entry to move it found.
   * @param founder That entry.
   * @param index Its place among the lanes of its timeline.
   */
  constructor(
    readonly channel: Channel,
    readonly founder: Entry,
    readonly index: number,
  ) {
    this.root = founder.tween.obj;
    this.life_test = life_test_of(this.root);
    this.writes_a_part = channel.object !== this.root && can_die(channel.object);
  }

  /** Whether it is written through a channel to a part that has died. One that the game has replaced does not count. */
  has_dead_part({ object, vector }: Channel, lives: (obj: object) => boolean): boolean {
    return this.writes_a_part && !lives(object) && !vector?.is_stale;
  }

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

  /** Its value at a time at which it belongs to a segment, or to none yet. */
  value_in(segment: Segment | undefined, time: number): unknown {
    const value = segment ? segment.value_at(time) : this.base;
    // A lerp may return one of its ends, which the game must not get to change.
    return typeof value === 'object' ? deep_copy(value) : value;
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
    const rest = rests ? holder.channel.from : undefined;
    if (!sum) return rests ? rest : last.value_at(claim);
    return sum.beneath(rests ? sum.on_top_of(rest, claim) : sum.value_at(claim), claim);
  }
}
