import { short_list } from './jit/short_list.js';

/** Up to this many values under one subject are searched one by one. */
const FEW = 8;

/** With this many more empty subjects than others, it sweeps without being told to. */
const MOST_EMPTY = 1024;

const NONE: never[] = [];

/** The many values of one subject, by key. */
type Crowd<V> = Map<unknown, V | Set<V>>;

/** `instanceof` would walk a value's whole prototype chain. */
const is_crowd = <V extends object>(entry: V | Crowd<V>): entry is Crowd<V> => entry.constructor === Map;

const is_empty = (entry: object): boolean => Array.isArray(entry) && entry.length === 0;

const listed = <V>(entry: V | Set<V> | undefined): V[] =>
  entry === undefined ? NONE : entry instanceof Set ? Array.from(entry) : [entry];

/**
 * Values filed under a subject, such as a game object, and within it under their own keys. Most subjects have one value,
 * which is stored with no collection around it. The lists that it returns are copies.
 *
 * A subject stays filed, with an empty list, until the next `sweep`. A game's object mostly has another tween by then, and
 * taking it out of a `Map` and putting it back is a good part of the cost of a start.
 */
export class MultiMap<S, V extends object> {
  private entries = new Map<S, V | V[] | Crowd<V>>();
  /** How many subjects have values. */
  private size = 0;
  private deletions = 0;

  /** @param key_of A value's key, which must not change while it is filed. */
  constructor(private readonly key_of: (value: V) => unknown) {}

  has(subject: S): boolean {
    const entry = this.size > 0 ? this.entries.get(subject) : undefined;
    return entry !== undefined && !is_empty(entry);
  }

  all(subject: S): readonly V[] {
    const entry = this.entries.get(subject);
    if (entry === undefined) return NONE;
    if (Array.isArray(entry)) return entry.slice();
    return is_crowd(entry) ? Array.from(entry.values()).flatMap(listed) : [entry];
  }

  /** A subject's values with one key, in the order added. */
  find(subject: S, key: unknown): readonly V[] {
    const entry = this.size > 0 ? this.entries.get(subject) : undefined;
    if (entry === undefined) return NONE;
    if (Array.isArray(entry)) return entry.filter((value) => this.key_of(value) === key);
    return is_crowd(entry) ? listed(entry.get(key)) : this.key_of(entry) === key ? [entry] : NONE;
  }

  /** Returns whether the subject has another value with the same key. */
  add(subject: S, value: V): boolean {
    const { entries, key_of } = this;
    const entry = entries.get(subject);
    if (entry === undefined || entry === NONE) {
      this.size++;
      entries.set(subject, value);
      return false;
    }
    if (!Array.isArray(entry)) {
      if (is_crowd(entry)) return this.add_to(entry, value);
      // It is made with room for a third, as a vector in space needs.
      const pair = short_list(entry, value, value);
      pair.pop();
      entries.set(subject, pair);
      return key_of(entry) === key_of(value);
    }
    if (entry.length === FEW) {
      const crowd: Crowd<V> = new Map();
      entries.set(subject, crowd);
      for (const each of entry) this.add_to(crowd, each);
      return this.add_to(crowd, value);
    }
    if (entry.push(value) === 1) this.size++;
    for (let index = 0; entry[index] !== value; index++) if (key_of(entry[index]) === key_of(value)) return true;
    return false;
  }

  private add_to(crowd: Crowd<V>, value: V): boolean {
    const key = this.key_of(value);
    const others = crowd.get(key);
    if (others instanceof Set) others.add(value);
    else crowd.set(key, others === undefined ? value : new Set([others, value]));
    return others !== undefined;
  }

  /** Takes out a value that is filed under the subject. */
  delete(subject: S, value: V): void {
    const { entries } = this;
    const entry = entries.get(subject)!;
    if (Array.isArray(entry)) {
      // `splice` is slower than this for so few.
      let index = 0;
      while (entry[index] !== value) index++;
      for (; index < entry.length - 1; index++) entry[index] = entry[index + 1];
      entry.pop();
      if (entry.length > 0) return;
    } else if (entry !== value) {
      const crowd = entry as Crowd<V>;
      const key = this.key_of(value);
      const others = crowd.get(key);
      if (others === value || ((others as Set<V>).delete(value) && !(others as Set<V>).size)) crowd.delete(key);
      if (crowd.size) return;
    }
    if (!Array.isArray(entry)) entries.set(subject, NONE);
    if (entries.size > 2 * --this.size + MOST_EMPTY) this.sweep();
  }

  /** Lets go of the subjects that have no values. */
  sweep(): void {
    const { entries, size } = this;
    if (entries.size === size) return;
    this.deletions += entries.size - size;
    entries.forEach((entry, subject) => is_empty(entry) && entries.delete(subject));
    if (this.deletions < 4 * size) return;
    // Each table that a `Map` outgrows points to the next, so once one of them is old, V8's quick collector copies all
    // that follow, with everything that they ever held. Moving to a new `Map` now and then breaks that chain.
    this.deletions = 0;
    this.entries = new Map(entries);
  }
}
