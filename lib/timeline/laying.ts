/** Gives an entry's channels their ends, and puts them after the segments that their lanes have. */
import type { Channel } from '../animation/channel.js';
import { check_finite } from '../errors.js';
import type { Lift } from '../animation/shaken.js';
import { is_there_and_back } from '../timing/cycle.js';
import { follows_alias, start_by_trial } from './aliases.js';
import type { Entry } from './entry.js';
import type { Placed } from './flat.js';
import type { Fold } from './fold.js';
import type { Lane } from './lane.js';
import { EntrySegment, FoldSegment, type Segment, type Strip } from './segment.js';
import { SegmentSum } from './sum.js';

/** One channel of an entry, and its lane. */
export class EntryChannel {
  /** The ends as the entry gave them. The channel's own change whenever an earlier entry does. */
  readonly from: unknown;
  readonly target: unknown;

  constructor(
    readonly lane: Lane,
    readonly channel: Channel,
  ) {
    this.from = channel.from;
    this.target = channel.to;
  }
}

/** A strip within a fold has no aliases. */
const is_set_through_alias = (strip: Strip, time: number): strip is Lane => follows_alias(strip as Lane, time);

/** What a strip holds for a segment that takes it at a time. */
function start_of(strip: Strip, time: number, goes_back: boolean, lift: Lift): unknown {
  return is_set_through_alias(strip, time) ? start_by_trial(strip, time, lift) : strip.start_at(time, goes_back);
}

/** Gives a channel the ends that it has in a strip. An additive entry's values are amounts. */
export function start_channel({ channel, from, target }: EntryChannel, strip: Strip, placed: Placed, lift: Lift): void {
  const { entry } = placed;
  const { options } = entry;
  const start = options.additive ? 0 : (from ?? start_of(strip, placed.claim, is_there_and_back(options), lift));
  // With no start value, what the property holds is refused by name.
  channel.start(start ?? channel.shown, target, options, entry);
}

function append(strip: Strip, segment: Segment, { where }: Entry, lift: Lift): void {
  const { claim } = segment;
  const before = is_set_through_alias(strip, claim) ? undefined : strip.segment_at(claim);
  if (!segment.is_additive) segment.sum = SegmentSum.holding(segment, before);
  else {
    const base = before ?? check_finite(start_of(strip, claim, false, lift), 'the value to add to', where);
    segment.sum = SegmentSum.adding(segment, base);
  }
  strip.append(segment);
}

/** The strip within a lane that belongs to a fold, which is made if this entry is the first there. */
function strip_in(lane: Lane, fold: Fold | undefined, time: number, placed: Placed, turn: number, lift: Lift): Strip {
  if (fold === undefined) return lane;
  const { entry } = placed;
  const { additive } = entry.options;
  // What runs backwards shows its end at once.
  const claim = fold.is_reversed ? fold.start : time;
  const outer = strip_in(lane, fold.outer, claim, placed, turn, lift);
  const known = outer.folds?.get(fold);
  // So long as a fold only adds to the channel, it leaves that to whoever holds it.
  if (known && (additive || !known.is_additive)) return known.strip;
  const segment = new FoldSegment(fold, claim, additive, turn);
  segment.strip.base = additive ? 0 : start_of(outer, claim, false, lift);
  append(outer, segment, entry, lift);
  (outer.folds ??= new Map()).set(fold, segment);
  return segment.strip;
}

export function lay(placed: Placed, entry_channels: readonly EntryChannel[], turn: number, lift: Lift): void {
  const { fold, claim, entry } = placed;
  // Channels that are mixed together have no values until they all have their ends.
  for (const entry_channel of entry_channels)
    start_channel(entry_channel, strip_in(entry_channel.lane, fold, claim, placed, turn, lift), placed, lift);
  for (const { lane, channel } of entry_channels) {
    const strip = strip_in(lane, fold, claim, placed, turn, lift);
    append(strip, new EntrySegment(placed, channel, turn), entry, lift);
    strip.base ??= lane.base ??= channel.from;
    lane.note_change();
  }
}
