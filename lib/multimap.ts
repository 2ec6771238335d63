/** Up to this many values under one subject are searched one by one. */
const FEW = 8;

const NONE: never[] = [];

type Test<V, C> = (value: V, context: C) => boolean;

/** Several values under one subject, in the order added. Once there are many, they are also filed under each of their keys. */
class Crowd<V> {
  private by_key: Map<unknown, Set<V>> | undefined = undefined;

  constructor(
    private all: V[] | Set<V>,
    private readonly keys_of: (value: V) => readonly unknown[],
  ) {}

  find(keys: readonly unknown[] | undefined): V[] {
    const { all, by_key } = this;
    return [...(keys && by_key ? new Set(keys.flatMap((key) => [...(by_key.get(key) ?? NONE)])) : all)];
  }

  search<C>(test: Test<V, C>, context: C, keys: readonly unknown[] | undefined): V | undefined {
    for (const value of keys && this.by_key ? this.find(keys) : this.all) if (test(value, context)) return value;
    return undefined;
  }

  add(value: V): void {
    const { all } = this;
    if (!Array.isArray(all)) this.file(all, value);
    else if (all.push(value) > FEW) {
      const many = (this.all = new Set());
      for (const each of all) this.file(many, each);
    }
  }

  private file(all: Set<V>, value: V): void {
    const by_key = (this.by_key ??= new Map<unknown, Set<V>>());
    all.add(value);
    for (const key of this.keys_of(value)) by_key.set(key, (by_key.get(key) ?? new Set<V>()).add(value));
  }

  /** Returns whether that has left it empty. */
  delete(value: V): boolean {
    const { all, by_key } = this;
    if (Array.isArray(all)) {
      const index = all.indexOf(value);
      if (index < 0) return false;
      // `copyWithin` is slower than this for so few.
      for (let at = index + 1; at < all.length; at++) all[at - 1] = all[at];
      all.pop();
      return !all.length;
    }
    for (const key of all.delete(value) ? this.keys_of(value) : NONE) {
      const values = by_key!.get(key);
      if (values?.delete(value) && !values.size) by_key!.delete(key);
    }
    return !all.size;
  }
}

/** `instanceof` would walk a value's whole prototype chain. */
const is_crowd = <V extends object>(entry: V | Crowd<V> | undefined): entry is Crowd<V> => entry?.constructor === Crowd;

/**
 * Values filed under a subject, such as a game object, and within it under their own keys. Most subjects have one value,
 * which is stored with no collection around it.
 */
export class MultiMap<S, V extends object> {
  private entries = new Map<S, V | Crowd<V>>();
  private deletions = 0;

  /** @param keys_of A value's keys, which must not change while it is filed. */
  constructor(private readonly keys_of: (value: V) => readonly unknown[]) {}

  get is_empty(): boolean {
    return this.entries.size === 0;
  }

  has(subject: S): boolean {
    return this.entries.size > 0 && this.entries.has(subject);
  }

  /** The first of a subject's values that passes a test, which is given `context`. It looks no further than `find` would. */
  search<C>(subject: S, test: Test<V, C>, context: C, keys?: readonly unknown[]): V | undefined {
    const entry = this.entries.get(subject);
    if (is_crowd(entry)) return entry.search(test, context, keys);
    return entry !== undefined && test(entry, context) ? entry : undefined;
  }

  /**
   * A copy of the subject's values. Given `keys`, it may leave out those that have none of them, so that the answer is
   * short however many there are.
   */
  find(subject: S, keys?: readonly unknown[]): readonly V[] {
    const entry = this.entries.get(subject);
    return entry === undefined ? NONE : is_crowd(entry) ? entry.find(keys) : [entry];
  }

  /** Returns whether the subject has other values. */
  add(subject: S, value: V): boolean {
    const entry = this.entries.get(subject);
    if (is_crowd(entry)) entry.add(value);
    else this.entries.set(subject, entry === undefined ? value : new Crowd([entry, value], this.keys_of));
    return entry !== undefined;
  }

  /** Does nothing if the value is not filed there. */
  delete(subject: S, value: V): void {
    const entry = this.entries.get(subject);
    if (entry !== value && !(is_crowd(entry) && entry.delete(value))) return;
    this.entries.delete(subject);
    if (++this.deletions < 16 * this.entries.size + 1024) return;
    // Each table that a `Map` outgrows points to the next, so once one of them is old, V8's quick collector copies all
    // that follow, with everything that they ever held. Moving to a new `Map` now and then breaks that chain.
    this.deletions = 0;
    this.entries = new Map(this.entries);
  }
}
