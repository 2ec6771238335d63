import { Entry, Shelf, type Sleeper } from './heap.js';

/** A sort key holds an entry's instant within the bin, the sign of its order, and its slot. */
const SLOTS = 2 ** 27;
const LATEST = 2 ** 24;
/** Up to this many keys, calling the engine's sort costs more than it saves. */
const FEW = 16;

/**
 * The entries of a short stretch of time, in the order added. A deleted one leaves a gap, so that nothing but the
 * sleeper itself is touched. The arrays are never shortened, since that throws their storage away.
 */
export class Bin<S extends Sleeper> extends Shelf<S> {
  size = 0;
  /** How many of those are not gaps. */
  count = 0;

  add(sleeper: S, instant: number, order: number, due: number): void {
    const { numbers } = this;
    if (this.size > 2 * this.count + 64) this.close_gaps();
    const at = this.size * Entry.SIZE;
    sleeper.shelf = this;
    this.sleepers[(sleeper.slot = this.size++)] = sleeper;
    this.count++;
    numbers[at + Entry.INSTANT] = instant;
    numbers[at + Entry.ORDER] = order;
    numbers[at + Entry.DUE] = due;
  }

  delete(sleeper: S): void {
    this.sleepers[sleeper.slot] = undefined!;
    sleeper.shelf = undefined;
    if (!--this.count) this.size = 0;
  }

  private close_gaps(): void {
    let kept = 0;
    for (let slot = 0; slot < this.size; slot++) {
      if (this.sleepers[slot] !== undefined) this.move(slot, kept++);
    }
    this.sleepers.fill(undefined!, kept, this.size);
    this.size = kept;
  }

  /**
   * Lists the entries' slots by instant. Among those of one instant, it takes the order in which they were added for
   * their order in line, which it nearly always is.
   */
  sort(first_instant: number, slots: Float64Array): void {
    const { numbers, sleepers } = this;
    let count = 0;
    for (let slot = 0, at = 0; slot < this.size; slot++, at += Entry.SIZE) {
      if (sleepers[slot] === undefined) continue;
      const instant = Math.min(Math.max(numbers[at + Entry.INSTANT] - first_instant, 0), LATEST);
      const key = (instant * 2 + +(numbers[at + Entry.ORDER] >= 0)) * SLOTS + slot;
      let hole = count++;
      if (this.count <= FEW) for (; hole && slots[hole - 1] > key; hole--) slots[hole] = slots[hole - 1];
      slots[hole] = key;
    }
    if (count > FEW) slots.subarray(0, count).sort();
    for (let index = 0; index < count; index++) slots[index] -= Math.floor(slots[index] / SLOTS) * SLOTS;
  }
}
