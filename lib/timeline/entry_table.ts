import type { Channel } from '../animation/channel.js';
import { check_finite } from '../errors.js';
import { beneath_shakes, type Lift } from '../motion/offsets.js';
import { instant } from '../timing/time.js';
import { follows_alias, save_overlapped, start_by_trial } from './aliases.js';
import { Changes } from './changes.js';
import type { Entry } from './entry.js';
import { Segment, by_turn, type Lane, type Turn } from './lane.js';
import { LaneIndex } from './lane_index.js';
import { SortedList } from './sorted_list.js';
import { SegmentSum } from './sum.js';

/** Looking over this many things for each entry that is added keeps the cost of adding constant. */
export const FEW = 100;

type Lives = (obj: object) => boolean;
/** Reads what a segment's channel holds now. */
type Read = (segment: Segment) => unknown;

const is_living = ({ tween }: Entry, lives: Lives): boolean =>
  lives(tween.obj) && !!(tween.find_parts()?.every(lives) ?? true);

const read_shown: Read = ({ channel }) => channel.shown;

/** An entry in its turn, with a segment for each of its channels once it has been planned. */
class Placement implements Turn {
  readonly time: number;
  segments: Segment[] | undefined = undefined;

  constructor(
    readonly entry: Entry,
    readonly rank: number,
  ) {
    this.time = instant(entry.claim);
  }
}

/**
 * A timeline's entries, laid in lanes with all their ends worked out, so that any time can be sampled with no regard to the
 * one before. That takes two steps, `arrange` and `read`, since a play claims the channels between them. Each works only on
 * the entries that are new, and on those whose start values they change.
 */
export class EntryTable {
  readonly entries: Entry[] = [];
  readonly index = new LaneIndex();
  readonly changes = new Changes(this.index.lanes);
  private unarranged: Placement[] = [];
  /** Those whose start values may be out of date. */
  private readonly stale = new Set<Placement>();
  /** Those that were left out because their objects were dead. A pool may bring one back to life. */
  private dead: Placement[] = [];

  /** @param original A table whose base values stand in for the properties' own, where it has read them. */
  constructor(private readonly original?: EntryTable) {}

  add(entry: Entry): void {
    this.unarranged.push(new Placement(entry, this.entries.push(entry)));
  }

  /** Has the next `arrange` look again at the entries of dead objects. */
  revive(): void {
    if (!this.dead.length) return;
    this.unarranged = this.unarranged.concat(this.dead);
    this.dead = [];
  }

  /** Finds the lanes of the new entries, and returns them. It reads no start value. */
  arrange(lives: Lives): Lane[] {
    const { unarranged, index } = this;
    const lanes: Lane[] = [];
    if (unarranged.length && index.vector_count <= FEW * unarranged.length) index.catch_up(lives);
    // An entry that is refused stays here, so that the next use tries it again.
    unarranged.sort((one, other) => by_turn(other, one));
    for (let placement; (placement = unarranged.at(-1)); unarranged.pop()) {
      if (is_living(placement.entry, lives)) {
        for (const { lane } of placement.segments ?? this.plan(placement)) lanes.push(lane);
        this.stale.add(placement);
      } else this.dead.push(placement);
    }
    return lanes;
  }

  private plan(placement: Placement): Segment[] {
    const { entry } = placement;
    return (placement.segments = entry.tween
      .plan_course()
      .map((channel) => new Segment(placement, this.index.lane_for(channel, entry), channel)));
  }

  /** Works out where the new entries start, and the later ones that they change. A property is read only once. */
  read(lives: Lives, read = read_shown): void {
    const { stale } = this;
    if (!stale.size) return;
    const queue = new SortedList<Placement>();
    for (const placement of stale) queue.add(placement.time, placement, placement.rank);
    const requeue = (placement: Placement): void => {
      if (!stale.has(placement)) queue.add(placement.time, placement, placement.rank);
      stale.add(placement);
    };
    beneath_shakes((lift) => {
      for (let item = queue.first; item; item = item.next) {
        const placement = item.value;
        if (!is_living(placement.entry, lives)) this.dead.push(placement);
        else if (!placement.segments!.every((segment) => is_current(segment, lift))) {
          this.lay(placement, lift, read);
          pass_on(placement, requeue);
        }
        stale.delete(placement);
      }
    });
  }

  /** Gives an entry's segments their ends, and puts them in their lanes. */
  private lay({ segments, entry, time, rank }: Placement, lift: Lift, read: Read): void {
    this.start(segments!, lift, read);
    for (const segment of segments!) {
      const { lane } = segment;
      segment.sum = sum_for(segment, lift);
      lane.base ??= segment.channel.from;
      this.changes.mark(lane);
      if (segment.is_in_lane) continue;
      segment.is_in_lane = true;
      lane.segments.add(time, segment, rank);
      this.changes.add(entry, lane);
    }
  }

  private start(segments: readonly Segment[], lift: Lift, read: Read): void {
    for (const segment of segments) segment.lane.base ??= this.base_of(segment, lift, read);
    for (const segment of segments) {
      const { channel, entry } = segment;
      segment.start = start_of(segment, lift);
      // With no start value, what the property holds is refused by name.
      channel.start(segment.from ?? segment.start ?? channel.shown, segment.target, entry.options, entry);
    }
  }

  private base_of(segment: Segment, lift: Lift, read: Read): unknown {
    const { channel } = segment;
    channel.vector?.follow();
    lift(channel);
    segment.lane.restore_overlapped = save_overlapped(channel);
    const found = this.original?.index.find(channel)?.base ?? read(segment);
    return found == null || Number.isNaN(found) ? undefined : found;
  }

  /**
   * The channels that an entry would have if it were added and read now. It reads the entry's base values afresh, so it is
   * only for a table that is never played.
   */
  try_entry(entry: Entry, lives: Lives): Channel[] {
    if (!is_living(entry, lives)) return [];
    this.revive();
    this.arrange(lives);
    const segments = this.plan(new Placement(entry, Infinity));
    beneath_shakes((lift) => {
      for (const segment of segments) this.rebase(segment.lane, this.base_of(segment, lift, read_shown));
      this.read(lives);
      this.start(segments, lift, read_shown);
    });
    return segments.map(({ channel }) => channel);
  }

  private rebase(lane: Lane, base: unknown): void {
    if (base === undefined || Object.is(base, lane.base)) return;
    lane.base = base;
    const { first } = lane.segments;
    if (first) this.stale.add(first.value.turn as Placement);
  }
}

/** Whether a segment's ends still hold. A sum rests on more than a start value, so it is always made afresh. */
function is_current(segment: Segment, lift: Lift): boolean {
  const { is_in_lane, sum, lane, turn, start } = segment;
  return is_in_lane && !sum && !lane.segment_before(turn)?.sum && Object.is(start, start_of(segment, lift));
}

/** Visits the entries that start from where an entry leaves its lanes. */
function pass_on({ segments, time, rank }: Placement, visit: (next: Placement) => void): void {
  for (const { lane } of segments!) {
    for (const alias of lane.aliases ?? [lane]) {
      const next = alias.segments.first_from(time, rank + 1);
      if (next) visit(next.value.turn as Placement);
    }
  }
}

/** An additive entry's values are amounts. */
function start_of({ lane, turn, entry }: Segment, lift: Lift): unknown {
  if (entry.options.additive) return 0;
  return follows_alias(lane, turn) ? start_by_trial(lane, turn, lift) : lane.start_for(turn);
}

function sum_for(segment: Segment, lift: Lift): SegmentSum | undefined {
  const { lane, turn, entry } = segment;
  const is_renamed = follows_alias(lane, turn);
  const before = is_renamed ? undefined : lane.segment_before(turn);
  if (!entry.options.additive) return SegmentSum.holding(segment, before);
  const value = is_renamed ? start_by_trial(lane, turn, lift) : lane.base;
  return SegmentSum.adding(segment, before ?? check_finite(value, 'the value to add to', entry.where));
}
