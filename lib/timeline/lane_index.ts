import type { Channel } from '../animation/channel.js';
import type { Vector } from '../animation/vector.js';
import { MultiMap } from '../multimap.js';
import type { Key } from '../property/shape.js';
import { join_aliases } from './aliases.js';
import type { Entry } from './entry.js';
import { Lane } from './lane.js';

/** The lanes of one object or vector. They stay the same if the property that holds a vector is given another. */
class Anchor {
  /** By name, the lanes that change a channel under another name. */
  overlapping: Map<Key, Lane[]> | undefined = undefined;
  /** A property through which it is reached, if it is. */
  route: Vector | undefined = undefined;
}

const held_by = ({ host, key }: Vector): unknown => host![key];

const route_of = ({ vector }: Channel): Vector | undefined => (vector?.follows ? vector : undefined);

/** Whether two properties that hold one object will go on holding it, once it is written. */
const stays_shared = ({ mode, object }: Vector): boolean => mode === 'in_place' && !Object.isFrozen(object);

/** Finds a timeline's lanes from the channels that reach them, by whatever path, and makes those that are new. */
export class LaneIndex {
  readonly lanes: Lane[] = [];
  private readonly by_anchor = new MultiMap<Anchor, Lane>(({ channel }) => channel.name);
  private readonly by_object = new Map<unknown, Anchor>();
  private readonly by_property = new Map<object, Map<Key, Anchor>>();
  /** The anchors that have a route, and the object that each was last filed under. */
  private readonly routed = new Map<Anchor, unknown>();

  /** How many vectors `catch_up` has to look at. */
  get vector_count(): number {
    return this.routed.size;
  }

  /** Files each vector under the object that its property holds now, for entries that name that object itself. */
  catch_up(lives: (obj: object) => boolean): void {
    for (const anchor of this.routed.keys()) if (lives(anchor.route!.root)) this.refile(anchor, held_by(anchor.route!));
  }

  private refile(anchor: Anchor, object: unknown): void {
    const old = this.routed.get(anchor);
    if (this.by_object.get(old) === anchor) this.by_object.delete(old);
    this.by_object.set(object, anchor);
    this.routed.set(anchor, object);
  }

  private find_anchor(channel: Channel): Anchor | undefined {
    const route = route_of(channel);
    const known = route && this.by_property.get(route.host!)?.get(route.key);
    if (known) return known;
    const found = this.by_object.get(channel.anchor);
    if (!found?.route) return found;
    if (held_by(found.route) !== channel.anchor) return undefined;
    return !route || (stays_shared(route) && stays_shared(found.route)) ? found : undefined;
  }

  private anchor_for(channel: Channel): Anchor {
    const anchor = this.find_anchor(channel) ?? new Anchor();
    const route = route_of(channel);
    if (route) {
      const { host, key } = route;
      this.by_property.set(host!, (this.by_property.get(host!) ?? new Map<Key, Anchor>()).set(key, anchor));
      anchor.route ??= route;
      this.refile(anchor, channel.anchor);
    } else this.by_object.set(channel.anchor, anchor);
    return anchor;
  }

  /** A channel's lane, if the timeline has it. */
  find(channel: Channel): Lane | undefined {
    const anchor = this.find_anchor(channel);
    return anchor && this.by_anchor.find(anchor, channel.name)[0];
  }

  /** The lane of one of an entry's channels. */
  lane_for(channel: Channel, entry: Entry): Lane {
    const anchor = this.anchor_for(channel);
    const { overlapping } = anchor;
    let lane = this.by_anchor.find(anchor, channel.name).at(0);
    if (lane) return lane;
    this.by_anchor.add(anchor, (lane = new Lane(channel, entry, this.lanes.length)));
    this.lanes.push(lane);
    if (overlapping) for (const other of overlapping.get(channel.name) ?? []) join_aliases(lane, other);
    if (channel.overlap) for (const claimed of channel.overlap.claimed) this.add_overlap(lane, claimed);
    return lane;
  }

  private add_overlap(lane: Lane, claimed: Channel): void {
    const anchor = this.anchor_for(claimed);
    const overlapping = (anchor.overlapping ??= new Map<Key, Lane[]>());
    const others = overlapping.get(claimed.name) ?? [];
    for (const other of [...this.by_anchor.find(anchor, claimed.name), ...others]) join_aliases(lane, other);
    overlapping.set(claimed.name, [...others, lane]);
  }
}
