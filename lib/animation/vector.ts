import { adapter_of } from '../property/adapter.js';
import type { WriteMode } from '../property/rules.js';
import { is_object, type Bag, type Key } from '../property/shape.js';
import { copy_of, is_constant } from '../property/value.js';
import type { Channel } from './channel.js';

/** The property that holds the object of some channels. The game may swap that object, and a tween may replace or assign it. */
export class Vector {
  /** Set by whoever makes them. */
  channels: Channel[] = undefined!;
  /** Whether `Claims` has a record of it. */
  is_filed = false;
  /** Whether each write assigns a fresh copy. That also becomes true once a setter has ignored an equal copy, as some do. */
  assigns: boolean;
  /** The copy that the write under way is filling in. */
  private draft: Bag | undefined = undefined;

  /**
   * @param root The object that the user named.
   * @param host With `key`, the property. There is none if it cannot come to hold another object.
   * @param object What it holds. Under `'assign'` that is only an example of its kind.
   */
  constructor(
    readonly root: object,
    readonly host: Bag | undefined,
    readonly key: Key,
    readonly mode: WriteMode,
    public object: Bag,
  ) {
    this.assigns = mode === 'assign';
  }

  /** Whether its channels belong to whichever object is in the property, so that it has to keep up with that. */
  get follows(): boolean {
    return this.host !== undefined && this.mode !== 'assign';
  }

  /** Whether the game has put another object in the property. */
  get is_stale(): boolean {
    if (!this.follows) return false;
    const found = this.host![this.key];
    return found !== this.object && is_object(found);
  }

  /** Moves its channels to the object that the property holds now. */
  follow(): void {
    this.draft = undefined;
    if (this.follows) this.move_to(this.host![this.key]);
  }

  private move_to(object: unknown): void {
    if (object === this.object || !is_object(object)) return;
    this.object = object;
    for (const channel of this.channels) channel.anchor = channel.object = object;
  }

  /** Puts a copy in the property, if the rule asks for one. Returns whether it did. */
  replace(): boolean {
    if (!this.follows || this.channels[0].is_overlapped) return false;
    const { object } = this;
    const adapter = adapter_of(object);
    if (this.mode !== 'replace' && !is_constant(object, adapter)) return false;
    const copy = (this.host![this.key] = copy_of(object, adapter));
    // A reactive proxy or a setter may keep something other than what it was given.
    const kept = this.host![this.key];
    this.move_to(is_object(kept) ? kept : copy);
    this.assigns = this.object === object;
    return true;
  }

  /** For one that assigns: the object to read. */
  get current(): Bag {
    return this.draft ?? (this.host![this.key] as Bag | undefined) ?? this.object;
  }

  /** For one that assigns: the object to write, which is a copy of what the property holds now. */
  open(): Bag {
    if (this.draft) return this.draft;
    const found = this.host![this.key] as Bag | null;
    // A getter may hand out copies already.
    return (this.draft = found && found !== this.host![this.key] ? found : copy_of(found ?? this.object));
  }

  /** Assigns the copy that has been written, if there is one. */
  commit(): void {
    const { draft } = this;
    if (draft === undefined) return;
    this.draft = undefined;
    this.host![this.key] = draft;
    for (const channel of this.channels) channel.term?.read_back(channel);
  }
}
