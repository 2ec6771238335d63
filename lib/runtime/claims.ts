import type { Key } from '../values/shape.js';
import { Register } from './register.js';

/** Something that holds channels, and gives them up to a newer one. */
export interface Claimant {
  /** The object that it was given. */
  readonly obj: object;
  /** The property that it was given, which is often its only channel's key. */
  readonly key?: Key;
  /** Brings the channel up to this instant, and stops writing it. `winner` is missing after a `release`. */
  lose(anchor: object, key: Key, winner?: Claimant): void;
}

/** Who holds each channel. A channel is an object, its anchor, and a key. */
export class Claims extends Register<object, Key, Claimant> {
  /** Gives a channel to `claimant`, and returns whoever else had it. */
  take(anchor: object, key: Key, claimant: Claimant): Claimant | undefined {
    const holder = this.set(anchor, key, claimant);
    return holder === claimant ? undefined : holder;
  }

  release(anchor: object, key: Key): void {
    this.get(anchor, key)?.lose(anchor, key);
  }

  /** Releases every channel of one anchor. */
  release_anchor(anchor: object): void {
    for (const key of this.keys_of(anchor)) this.release(anchor, key);
  }

  /** Releases every channel that was reached through `obj`. */
  release_object(obj: object): void {
    const found = this.find((claimant, anchor) => claimant.obj === obj || anchor === obj);
    for (const [anchor, key] of found) this.release(anchor, key);
  }
}
