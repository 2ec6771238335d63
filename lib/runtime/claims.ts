import type { Key } from '../values/shape.js';
import { Roster } from './roster.js';

/** Something that holds channels, and gives them up to a newer one. */
export interface Claimant {
  /** The object that it was given. */
  readonly obj: object;
  /** Brings the channel up to this instant, and stops writing it. `winner` is missing after a `release`. */
  lose(anchor: object, key: Key, winner?: Claimant): void;
}

/**
 * Who holds each channel. A channel is an object, its anchor, and a key. Many objects share a few names, while many
 * indices share a few arrays, so the outer map goes by name or by array, and there are few inner maps either way.
 */
export class Claims {
  private readonly groups = new Roster<Key | object, Roster<Key | object, Claimant>>();

  holder_of(anchor: object, key: Key): Claimant | undefined {
    const by_index = typeof key === 'number';
    return this.groups.entries.get(by_index ? anchor : key)?.entries.get(by_index ? key : anchor);
  }

  /** Gives a channel to `claimant`, and returns whoever else had it. */
  take(anchor: object, key: Key, claimant: Claimant): Claimant | undefined {
    const by_index = typeof key === 'number';
    let group = this.groups.entries.get(by_index ? anchor : key);
    if (group === undefined) this.groups.entries.set(by_index ? anchor : key, (group = new Roster()));
    const holder = group.entries.get(by_index ? key : anchor);
    group.entries.set(by_index ? key : anchor, claimant);
    return holder === claimant ? undefined : holder;
  }

  drop(anchor: object, key: Key, claimant: Claimant): void {
    const by_index = typeof key === 'number';
    const group = this.groups.entries.get(by_index ? anchor : key);
    if (group?.entries.get(by_index ? key : anchor) !== claimant) return;
    group.delete(by_index ? key : anchor);
    if (!group.entries.size) this.groups.delete(by_index ? anchor : key);
  }

  release(anchor: object, key: Key): void {
    this.holder_of(anchor, key)?.lose(anchor, key);
  }

  /** Releases every channel of one anchor. */
  release_anchor(anchor: object): void {
    const names = [...this.groups.entries.keys()].filter((key) => typeof key === 'string');
    for (const key of [...names, ...(this.groups.entries.get(anchor)?.entries.keys() ?? [])])
      this.release(anchor, key as Key);
  }

  /** Releases every channel that was reached through `obj`. */
  release_object(obj: object): void {
    const found: [object, Key][] = [];
    this.groups.entries.forEach((group, outer) =>
      group.entries.forEach((claimant, inner) => {
        if (claimant.obj !== obj && outer !== obj && inner !== obj) return;
        found.push((typeof inner === 'number' ? [outer, inner] : [inner, outer]) as [object, Key]);
      }),
    );
    for (const [anchor, key] of found) this.release(anchor, key);
  }
}
