/**
 * Sets of channels that are one thing under several names, such as an `angle` and a `rotation`. Only the object can turn
 * one into another, so they are all written, in the order in which their entries began, and the latest wins.
 */
import type { Binding, Sampler } from '../property/binding.js';
import { by_turn, type Channel, type ChannelSet, type Segment, type Turn } from './channel.js';

/** Writes to the channels of a set whatever a sampler gives. */
export interface SetWriter {
  write_set(set: ChannelSet, sampler: Sampler, time: number): void;
}

export function join_aliases(one: ChannelSet, other: ChannelSet): void {
  const all = [...new Set([...(one.aliases ?? [one]), ...(other.aliases ?? [other])])];
  all.sort((first, second) => first.index - second.index);
  for (const set of all) set.aliases = all;
}

/** @param holder_of The segment that has a channel, if any entry has taken it yet. */
export function write_aliases(
  aliases: readonly ChannelSet[],
  holder_of: (channel: Channel) => Segment | undefined,
  time: number,
  writer: SetWriter,
): void {
  const writes: { set: ChannelSet; turn: Turn | undefined; sampler: Sampler }[] = [];
  for (const set of aliases) {
    const holders = set.channels.map(holder_of);
    for (const turn of new Set(holders.map((holder) => holder?.turn))) {
      const value_at = (index: number): unknown =>
        holders[index]?.turn === turn ? set.value_of(set.channels[index], holders[index], time) : undefined;
      writes.push({ set, turn, sampler: { value_at } });
    }
  }
  // Base values come first. The oldest set has the last word on them, since it read its own before anything had moved.
  writes.sort((one, other) =>
    one.turn && other.turn
      ? by_turn(one.turn, other.turn)
      : Number(!!one.turn) - Number(!!other.turn) || other.set.index - one.set.index,
  );
  for (const { set, sampler } of writes) writer.write_set(set, sampler, time);
}

/** Whether what a channel holds at a turn was given under another name: by an entry, or as an older set's base value. */
export function follows_alias(channel: Channel, turn: Turn): boolean {
  const { aliases } = channel.set;
  if (!aliases) return false;
  const own = channel.segment_before(turn)?.turn;
  if (!own && aliases[0] !== channel.set) return true;
  return aliases.some(
    (set) =>
      set !== channel.set &&
      set.channels.some((other) => {
        const theirs = other.segment_before(turn)?.turn;
        return theirs && (!own || by_turn(own, theirs) < 0);
      }),
  );
}

/** Finds what a channel holds when an entry takes it, by putting the object in that state for a moment. */
export function start_by_trial(channel: Channel, turn: Turn, lift: (binding: Binding) => void): unknown {
  const { set } = channel;
  const aliases = set.aliases!;
  const saved = aliases.map(({ output, channels }) => {
    output.follow();
    lift(output);
    output.attach(false);
    return { output, values: channels.map((_, index) => output.read(index)) };
  });
  try {
    const write_set = ({ output }: ChannelSet, sampler: Sampler, time: number): void => output.write(sampler, time);
    write_aliases(aliases, (each) => each.segment_before(turn), turn.entry.claim, { write_set });
    return set.output.read(set.channels.indexOf(channel));
  } finally {
    for (const { output, values } of saved.reverse()) output.write({ value_at: (index) => values[index] }, 0);
  }
}
