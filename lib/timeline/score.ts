import { instant } from '../timing/time.js';
import { is_alive } from '../values/alive.js';
import { Part } from '../values/part.js';
import { plan } from '../values/plan.js';
import type { Key } from '../values/shape.js';
import { cell } from '../cell.js';
import { site_for, store } from '../values/store.js';
import { Channel, type Entry } from './channel.js';

/** The channels of one object or vector. */
export interface Group {
  /** The object that the first of its entries was given. */
  obj: object;
  /** That entry's part, which knows how the channels are reached. */
  part: Part;
  channels: Map<Key, Channel>;
}

/** Writes a group's channels. Each play has its own, since each loses its own channels. */
export class Outlet {
  readonly obj: object;
  readonly port: Part;
  private readonly channels: Channel[];
  private readonly sites: number[];

  constructor({ obj, part, channels }: Group) {
    this.obj = obj;
    this.port = new Part(part.host, part.key, part.way, part.holder, [...channels.keys()]);
    this.channels = [...channels.values()];
    this.sites = this.port.keys.map((key) => site_for(part.holder, key));
  }

  write(time: number): void {
    const { port, channels, sites } = this;
    port.open();
    for (let index = 0; index < channels.length; index++) {
      if (port.lost?.[index]) continue;
      const value = channels[index].value_at(time);
      // A setter or an easing may take a channel back while a play is claiming, before its start value is read.
      if (value === undefined) continue;
      if (typeof value !== 'number') port.holder[port.keys[index]] = value;
      else {
        cell.value = value;
        store(sites[index], port.holder, port.keys[index]);
      }
    }
    port.close();
  }
}

/**
 * A timeline's entries, sorted out by channel with all their ends worked out, so that any time can be written with no
 * regard to what was written before. That takes two steps, since a play claims the channels between them.
 */
export class Score {
  readonly entries: Entry[] = [];
  /** By anchor. */
  private readonly groups = new Map<object, Group>();
  /** The entries whose ends are still to be read, in the order in which they take their channels. */
  private unread: [Entry, Part[]][] = [];
  /** What `write` writes through. It is missing while there are entries that `arrange` has not seen. */
  private outlets: Outlet[] | undefined = undefined;
  /** The objects whose entries were left out. A pool may bring one back to life. */
  private dead: object[] = [];

  add(entry: Entry): void {
    this.entries.push(entry);
    this.outlets = undefined;
  }

  /** Finds the channels. It reads no start value. */
  arrange(lives: (obj: object) => boolean = is_alive): Iterable<Group> {
    const { groups } = this;
    if (this.outlets && !this.dead.some((obj) => lives(obj))) return groups.values();
    this.dead = this.entries.map(({ obj }) => obj).filter((obj) => !lives(obj));
    this.unread = this.entries
      .filter(({ obj }) => lives(obj))
      .sort((first, second) => instant(first.claim) - instant(second.claim))
      .map((entry) => [entry, plan(entry.obj, entry.prop, entry.target, entry.options, entry.where)]);
    for (const [{ obj }, parts] of this.unread) for (const part of parts) this.enrol(obj, part);
    this.outlets = Array.from(groups.values(), (group) => new Outlet(group));
    return groups.values();
  }

  private enrol(obj: object, part: Part): void {
    part.probe();
    let group = this.groups.get(part.anchor);
    if (!group) this.groups.set(part.anchor, (group = { obj, part, channels: new Map() }));
    for (const key of part.keys) if (!group.channels.has(key)) group.channels.set(key, new Channel());
  }

  /** Works out where each entry starts; a property is read only once. */
  read(): void {
    const { unread, groups, outlets } = this;
    if (!unread.length) return;
    // If a start value is refused, the next use begins afresh.
    this.outlets = undefined;
    for (const { channels } of groups.values()) for (const channel of channels.values()) channel.clear();
    for (const [entry, parts] of unread) for (const part of parts) this.read_part(entry, part);
    this.outlets = outlets;
    this.unread = [];
  }

  private read_part(entry: Entry, part: Part): void {
    const { channels } = this.groups.get(part.anchor)!;
    const current = part.current();
    part.keys.forEach((key, index) => {
      const channel = channels.get(key)!;
      const found = current[key];
      channel.base ??= found == null || Number.isNaN(found) ? part.starts[index] : found;
      channel.hand_to(entry, part, index);
    });
    part.read(entry.options);
  }

  /** The parts that an entry would have if it were added and read now. It leaves this score as it is. */
  preview(entry: Entry): Part[] {
    const trial = new Score();
    for (const other of this.entries) if (other.obj === entry.obj) trial.add(other);
    trial.add(entry);
    trial.arrange();
    for (const [anchor, { channels }] of trial.groups) {
      for (const [key, channel] of channels) channel.base = this.groups.get(anchor)?.channels.get(key)?.base;
    }
    const parts = trial.unread.find(([other]) => other === entry)?.[1] ?? [];
    trial.read();
    return parts;
  }

  /** Writes every property of every living object. */
  write(time: number): void {
    this.arrange();
    this.read();
    for (const outlet of this.outlets!) {
      if (!is_alive(outlet.obj)) continue;
      // A fresh copy of each vector, since the game may have kept the one from the last seek.
      outlet.port.attach();
      outlet.write(time);
    }
  }
}
