import type { Key } from '../property/shape.js';

/** When the last of a channel's delayed tweens begins to move, at the latest. Times are instants of the root timebase. */
class Backlog {
  /** Of those started before the instant `started`, and of all. */
  private earlier = -Infinity;
  private all = -Infinity;
  private started = -Infinity;

  add(started: number, begins: number): void {
    if (started > this.started) [this.started, this.earlier] = [started, this.all];
    if (started < this.started) this.earlier = Math.max(this.earlier, begins);
    this.all = Math.max(this.all, begins);
  }

  /** Of those started before `now`. */
  last_before(now: number): number {
    return now > this.started ? this.all : this.earlier;
  }
}

/** Spares a new tween from looking through a channel's delayed tweens, when it could silence none of them. */
export class Backlogs {
  private by_anchor = new WeakMap<object, Map<Key, Backlog>>();

  get(anchor: object, name: Key): Backlog | undefined {
    return this.by_anchor.get(anchor)?.get(name);
  }

  /** An empty backlog, in place of any that the channel had. */
  renew(anchor: object, name: Key): Backlog {
    const backlog = new Backlog();
    this.by_anchor.set(anchor, (this.by_anchor.get(anchor) ?? new Map<Key, Backlog>()).set(name, backlog));
    return backlog;
  }

  /** A delayed tween's clock has changed, and so has the time at which it begins. */
  clear(): void {
    this.by_anchor = new WeakMap();
  }
}
