import { store_value } from '../jit/store.js';
import { adapter_of } from './adapter.js';
import type { Layout } from './layout.js';
import type { WriteMode } from './rules.js';
import { is_object, type Bag, type Key } from './shape.js';
import { copy_of, is_constant } from './value.js';

/** Gives each channel of a binding its value. */
export interface Sampler {
  /** The value of a channel at a weight or a time, or undefined to leave it as it is. */
  value_at(index: number, at: number): unknown;
}

/**
 * Some channels of one value, and how to read and write them outside a row. A channel is one number of one object, or
 * anything that a `lerp` mixes whole.
 */
export class Binding {
  /** Whether a setter has ignored the copy that it was given, as some do if it equals what they have. */
  private is_unreplaced = false;

  /**
   * @param root The object that the user named.
   * @param object The object that has the channels. Under `'assign'` it is only an example of its kind.
   * @param anchor What the channels belong to as far as takeover goes, with the layout's `names`. It is mostly `object`.
   * @param host With `key`, the property that holds `object`, if the game could put another there.
   */
  constructor(
    readonly root: object,
    public object: Bag,
    public anchor: object,
    readonly layout: Layout,
    readonly mode: WriteMode,
    readonly host: Bag | undefined,
    readonly key: Key,
  ) {}

  /** Whether its writes go to an object that is in a property, and so it has to keep up with that property. */
  get follows(): boolean {
    return this.host !== undefined && this.mode !== 'assign';
  }

  /** Whether each write assigns a fresh copy. */
  get assigns(): boolean {
    return this.mode === 'assign' || this.is_unreplaced;
  }

  /** Whether the game has put another object in the property. */
  get is_stale(): boolean {
    if (!this.follows) return false;
    const found = this.host![this.key];
    return found !== this.object && is_object(found);
  }

  /** Moves to the object that the property holds now. */
  follow(): void {
    const found = this.follows && this.host![this.key];
    if (is_object(found)) this.anchor = this.object = found;
  }

  /**
   * Readies the value for writing, by putting a copy in the property if the rule asks for one. Returns whether it did.
   * @param is_moving Whether something else is moving the value, which would be left with the old one.
   */
  attach(is_moving: boolean): boolean {
    if (!this.follows || is_moving) return false;
    const adapter = adapter_of(this.object);
    if (this.mode !== 'replace' && !is_constant(this.object, adapter)) return false;
    const found = this.object;
    this.host![this.key] = this.anchor = this.object = copy_of(found, adapter);
    // A reactive proxy or a setter may keep something other than what it was given.
    this.follow();
    this.is_unreplaced = this.object === found;
    return true;
  }

  read(index: number): unknown {
    const object = this.mode === 'assign' ? ((this.host![this.key] ?? this.object) as Bag) : this.object;
    return object[this.layout.keys[index]];
  }

  /** Whether it may still write a channel. */
  holds(_index: number): boolean {
    return true;
  }

  write(sampler: Sampler, at: number): void {
    const { keys, sites } = this.layout;
    const { assigns } = this;
    const object = assigns ? this.fresh_copy() : this.object;
    for (let index = 0; index < keys.length; index++) {
      const value = this.holds(index) ? sampler.value_at(index, at) : undefined;
      if (value !== undefined) store_value(sites[index], object, keys[index], value);
    }
    if (assigns) this.host![this.key] = object;
  }

  /** A copy of the property's value, with the channels that are not ours as they are now. */
  private fresh_copy(): Bag {
    const { host, key } = this;
    const found = host![key] as Bag | null;
    return found && found !== host![key] ? found : copy_of(found ?? this.object);
  }
}
