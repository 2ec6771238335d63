import { link, type Output } from '../animation/output.js';
import { copy_with_overlaps } from '../animation/union.js';
import type { Key } from '../property/shape.js';
import { join_aliases } from './aliases.js';
import { ChannelSet, type Channel } from './channel.js';

/** The channels of one object or vector. They stay the same if the property that holds a vector is given another. */
class Anchor {
  readonly channels = new Map<Key, Channel>();
  /** By name, the sets that change a channel under another name. */
  overlapping: Map<Key, ChannelSet[]> | undefined = undefined;
  /** An output that reaches it through a property, if any does. */
  route: Output | undefined = undefined;
}

const value_at_end_of = ({ host, key }: Output): unknown => host![key];

/** Whether two properties that hold one vector will go on holding it, once it is written. */
const stays_shared = ({ mode, anchor }: Output): boolean => mode === 'in_place' && !Object.isFrozen(anchor);

/** Finds a timeline's channels from the outputs that reach them, by whatever path, and makes those that are new. */
export class ChannelIndex {
  readonly sets: ChannelSet[] = [];
  private readonly by_object = new Map<unknown, Anchor>();
  private readonly by_property = new Map<object, Map<Key, Anchor>>();
  /** The anchors that have a route, and the vector that each was last filed under. */
  private readonly routed = new Map<Anchor, unknown>();

  /** How many vectors `catch_up` has to look at. */
  get vector_count(): number {
    return this.routed.size;
  }

  /** Files each vector under the object that its property holds now, for entries that name that object itself. */
  catch_up(lives: (obj: object) => boolean): void {
    for (const anchor of this.routed.keys()) {
      if (lives(anchor.route!.root)) this.refile(anchor, value_at_end_of(anchor.route!));
    }
  }

  private refile(anchor: Anchor, vector: unknown): void {
    const old = this.routed.get(anchor);
    if (this.by_object.get(old) === anchor) this.by_object.delete(old);
    this.by_object.set(vector, anchor);
    this.routed.set(anchor, vector);
  }

  private find_anchor(output: Output): Anchor | undefined {
    const known = output.follows ? this.by_property.get(output.host!)?.get(output.key) : undefined;
    if (known) return known;
    const found = this.by_object.get(output.anchor);
    if (!found?.route) return found;
    if (value_at_end_of(found.route) !== output.anchor) return undefined;
    return !output.follows || (stays_shared(output) && stays_shared(found.route)) ? found : undefined;
  }

  private anchor_for(output: Output): Anchor {
    const anchor = this.find_anchor(output) ?? new Anchor();
    if (output.follows) {
      const { host, key } = output;
      this.by_property.set(host!, (this.by_property.get(host!) ?? new Map<Key, Anchor>()).set(key, anchor));
      anchor.route ??= output;
      this.refile(anchor, output.anchor);
    } else this.by_object.set(output.anchor, anchor);
    return anchor;
  }

  /** One of an output's channels, if the timeline has it. */
  find(output: Output, index: number): Channel | undefined {
    return this.find_anchor(output)?.channels.get(output.layout.names[index]);
  }

  /** All the channels of an output. Those that are new become a set. */
  channels_for(output: Output): Channel[] {
    const anchor = this.anchor_for(output);
    const { names } = output.layout;
    const indices = names.flatMap((name, index) => (anchor.channels.has(name) ? [] : index));
    if (indices.length) this.add_set(anchor, link(copy_with_overlaps(output, indices))!);
    return names.map((name) => anchor.channels.get(name)!);
  }

  private add_set(anchor: Anchor, output: Output): void {
    const set = new ChannelSet(output, this.sets.length);
    this.sets.push(set);
    output.layout.names.forEach((name, index) => {
      anchor.channels.set(name, set.channels[index]);
      for (const other of anchor.overlapping?.get(name) ?? []) join_aliases(set, other);
    });
    for (let overlap = output.next; overlap; overlap = overlap.next) {
      const overlapped = this.anchor_for(overlap);
      const overlapping = (overlapped.overlapping ??= new Map<Key, ChannelSet[]>());
      for (const name of overlap.layout.names) {
        const others = overlapping.get(name) ?? [];
        for (const other of [overlapped.channels.get(name)?.set, ...others]) if (other) join_aliases(set, other);
        overlapping.set(name, [...others, set]);
      }
    }
  }
}
