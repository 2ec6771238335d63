import { site_for } from '../jit/store.js';
import type { Bag, Key } from './shape.js';

/** With more channels than this, finding one by name takes a map. */
const FEW = 16;

/** Some channels of a class, and how to write them. It never changes, so every tween of those channels can share it. */
export class Layout {
  readonly sites: readonly number[];
  /** Whether the channels are the indices from 0 up, in order. */
  readonly is_dense: boolean;
  /** Whether an instance has been seen to let them all be written. */
  is_known_writable = false;
  private indices: Map<Key, number> | undefined = undefined;

  /**
   * @param channels What a target calls them.
   * @param keys The keys to write them through.
   * @param names What they are claimed as.
   * @param is_ordinary Whether none of them has rules of its own, or could be part of a colour.
   */
  constructor(
    sample: Bag,
    readonly channels: readonly Key[],
    readonly keys: readonly Key[],
    readonly names: readonly Key[],
    readonly is_ordinary = false,
  ) {
    this.is_dense = keys.every((key, index) => key === index);
    const shared_site = this.is_dense ? site_for(sample, 0) : undefined;
    this.sites = keys.map((key) => shared_site ?? site_for(sample, key));
  }

  is_for(channels: readonly Key[]): boolean {
    if (channels.length !== this.channels.length) return false;
    for (let index = 0; index < channels.length; index++) if (channels[index] !== this.channels[index]) return false;
    return true;
  }

  /** The index of the channel that is claimed as `name`, or -1. */
  index_of(name: Key): number {
    const { names } = this;
    if (names.length <= FEW) return names.indexOf(name);
    if (names[name as number] === name) return name as number;
    return (this.indices ??= new Map(names.map((each, index) => [each, index]))).get(name) ?? -1;
  }

  overlaps({ names }: Layout): boolean {
    for (let index = 0; index < names.length; index++) if (this.index_of(names[index]) >= 0) return true;
    return false;
  }

  /** The same channels, claimed under other names. */
  named(sample: Bag, names: readonly Key[]): Layout {
    if (names.every((name, index) => name === this.names[index])) return this;
    return new Layout(sample, this.channels, this.keys, names);
  }

  /** The channels at some of its indices. */
  pick(sample: Bag, indices: readonly number[]): Layout {
    const pick = (list: readonly Key[]): Key[] => indices.map((index) => list[index]);
    return new Layout(sample, pick(this.channels), pick(this.keys), pick(this.names));
  }
}
