/**
 * Lanes that are one thing under several names, such as an `angle` and a `rotation`. Only the object can turn one into
 * another, so they are all written, in the order in which their entries began, and the latest wins.
 */
import type { Channel } from '../animation/channel.js';
import type { Lift } from '../animation/shaken.js';
import type { Lane } from './lane.js';
import type { Segment } from './segment.js';

export function join_aliases(one: Lane, other: Lane): void {
  const all = Array.from(new Set([...(one.aliases ?? [one]), ...(other.aliases ?? [other])]));
  all.sort((first, second) => first.index - second.index);
  for (const lane of all) lane.aliases = all;
}

/**
 * Some aliases in the order to write them, each with the segment that has it.
 * @param holder_of The segment that has a lane, if any entry has taken it yet.
 */
export function in_writing_order(
  aliases: readonly Lane[],
  holder_of: (lane: Lane) => Segment | undefined,
): { lane: Lane; segment: Segment | undefined }[] {
  const founders = aliases.map(({ founder }) => founder);
  const age = ({ founder }: Lane): number => founders.indexOf(founder);
  // Base values come first. The oldest lanes have the last word on them, since they read theirs before anything had moved.
  return aliases
    .map((lane) => ({ lane, segment: holder_of(lane) }))
    .sort((one, other) =>
      one.segment && other.segment
        ? one.segment.turn - other.segment.turn
        : Number(!!one.segment) - Number(!!other.segment) || age(other.lane) - age(one.lane),
    );
}

/** Whether what a lane holds at a time was given under another name: by an entry, or as an older lane's base value. */
export function follows_alias(lane: Lane, time: number): boolean {
  const { aliases, founder } = lane;
  if (!aliases) return false;
  const own = lane.segment_at(time);
  if (!own && aliases[0].founder !== founder) return true;
  return aliases.some((other) => {
    const theirs = other.founder === founder ? undefined : other.segment_at(time);
    return theirs && (!own || own.turn < theirs.turn);
  });
}

/**
 * Saves what a channel overlaps, and returns the function that puts it back. Writing the channel's own old value may not do
 * that: one quaternion stands for many sets of angles.
 */
export function save_overlapped({ overlap }: Channel): (() => void) | undefined {
  const saved = overlap?.claimed.map((channel) => ({ channel, value: channel.shown }));
  return saved && (() => saved.forEach(({ channel, value }) => channel.shown === value || channel.set(value)));
}

/** Finds what a lane holds when an entry takes it, by putting the object in that state for a moment. */
export function start_by_trial(lane: Lane, time: number, lift: Lift): unknown {
  const aliases = lane.aliases!;
  const saved = aliases.map(({ channel }) => {
    channel.vector?.follow();
    lift(channel);
    channel.vector?.replace();
    return { channel, value: channel.shown, restore_overlapped: save_overlapped(channel) };
  });
  try {
    for (const { lane: each, segment } of in_writing_order(aliases, (alias) => alias.segment_at(time))) {
      const value = each.value_in(segment, time);
      if (value !== undefined) each.channel.set(value);
      if (!segment) each.restore_overlapped?.();
    }
    return lane.channel.shown;
  } finally {
    for (const { channel, value, restore_overlapped } of saved.reverse()) {
      channel.set(value);
      restore_overlapped?.();
    }
  }
}
