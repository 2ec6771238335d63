/**
 * Values by subject, and then by key. Most subjects have one value, and if that knows its own key, it is kept with no
 * map around it.
 */
export class Register<S, K, V extends { readonly key?: unknown }> {
  private subjects = new Map<S, V | Map<K, V>>();
  private deleted = 0;

  get size(): number {
    return this.subjects.size;
  }

  get(subject: S, key: K): V | undefined {
    const held = this.subjects.get(subject);
    return held instanceof Map ? held.get(key) : held?.key === key ? held : undefined;
  }

  /** Returns the value that it replaces. */
  set(subject: S, key: K, value: V): V | undefined {
    const held = this.subjects.get(subject);
    if (held instanceof Map) {
      const old = held.get(key);
      held.set(key, value);
      return old;
    }
    const is_alone = held === undefined || held.key === key;
    if (is_alone && value.key === key) this.subjects.set(subject, value);
    else {
      const values = new Map<K, V>();
      if (!is_alone) values.set(held.key as K, held);
      this.subjects.set(subject, values.set(key, value));
    }
    return is_alone ? held : undefined;
  }

  /** Does nothing if the key has another value. */
  delete(subject: S, key: K, value: V): void {
    const held = this.subjects.get(subject);
    const values = held !== value && held instanceof Map ? held : undefined;
    if (values ? values.get(key) !== value : held !== value || value.key !== key) return;
    values?.delete(key);
    const left = values?.size ?? 0;
    if (!left) this.subjects.delete(subject);
    if (++this.deleted < 16 * (this.subjects.size + left) + 1024) return;
    // Each table that a `Map` outgrows points to the next, so once one of them is old, V8's quick collector copies all
    // that follow, with everything that they ever held. Moving to a new `Map` now and then breaks that chain.
    this.deleted = 0;
    this.subjects = new Map(this.subjects);
    if (left) this.subjects.set(subject, new Map(values));
  }

  /** A copy, in the order added. */
  values_of(subject: S): V[] {
    const held = this.subjects.get(subject);
    return held instanceof Map ? [...held.values()] : held ? [held] : [];
  }

  keys_of(subject: S): K[] {
    const held = this.subjects.get(subject);
    return held instanceof Map ? [...held.keys()] : held ? [held.key as K] : [];
  }

  /** The subject and key of each value that passes a test. */
  find(test: (value: V, subject: S) => boolean): [S, K][] {
    const found: [S, K][] = [];
    this.subjects.forEach((held, subject) => {
      if (held instanceof Map) held.forEach((value, key) => test(value, subject) && found.push([subject, key]));
      else if (test(held, subject)) found.push([subject, held.key as K]);
    });
    return found;
  }
}
