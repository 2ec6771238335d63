/**
 * A map for entries that come and go. Each table that a `Map` outgrows points to the next, so once one of them is old,
 * V8's quick collector copies all that follow, with every key and value that they ever held: 5 ms at a time for 100
 * short tweens. Moving to a new `Map` now and then breaks that chain.
 */
export class Roster<K, V> {
  entries = new Map<K, V>();
  private deleted = 0;

  delete(key: K): void {
    const { entries } = this;
    entries.delete(key);
    if (++this.deleted < 16 * entries.size + 1024) return;
    this.deleted = 0;
    this.entries = new Map(entries);
  }
}
