/** Comparing and copying lists of channels, for the animations that plan more than once. */
import type { Key } from '../property/shape.js';
import { Channel, type Overlap } from './channel.js';
import { Vector } from './vector.js';

/** Whether two channels are one number. A vector that follows its property may have been replaced between the two plans. */
function is_same(one: Channel, other: Channel | undefined): boolean {
  if (one.name !== other?.name) return false;
  const { vector } = one;
  const shares_property = vector?.follows && vector.host === other.vector?.host && vector.key === other.vector!.key;
  return one.anchor === other.anchor || !!shares_property;
}

/** For each of some channels, the one among `others` that is the same number, if there is one. */
export function match(channels: readonly Channel[], others: readonly Channel[]): (Channel | undefined)[] {
  let by_name: Map<Key, Channel[]> | undefined;
  return channels.map((channel, index) => {
    // Two plans of one property mostly come in the same order.
    if (is_same(channel, others[index])) return others[index];
    if (!by_name) {
      by_name = new Map();
      for (const other of others) if (!by_name.get(other.name)?.push(other)) by_name.set(other.name, [other]);
    }
    return by_name.get(channel.name)?.find((other) => is_same(channel, other));
  });
}

/** New channels for the same numbers, with no ends. They have vectors and overlaps of their own. */
export function copy_channels(channels: readonly Channel[]): Channel[] {
  const vectors = new Map<Vector, Vector>();
  const overlaps = new Map<Overlap, Overlap>();
  function copy({ object, key, site, anchor, name, vector }: Channel): Channel {
    if (!vector) return new Channel(object, key, site, anchor, name, undefined);
    let own = vectors.get(vector);
    if (!own) {
      vectors.set(vector, (own = new Vector(vector.root, vector.host, vector.key, vector.mode, vector.object)));
      own.channels = [];
    }
    const channel = new Channel(object, key, site, anchor, name, own);
    own.channels.push(channel);
    return channel;
  }
  return channels.map((channel) => {
    const own = copy(channel);
    if (!channel.overlap) return own;
    const overlap = overlaps.get(channel.overlap) ?? { written: [], claimed: channel.overlap.claimed.map(copy) };
    overlaps.set(channel.overlap, overlap);
    overlap.written.push(own);
    for (const each of [own, ...overlap.claimed]) each.overlap = overlap;
    return own;
  });
}
