/** Slots are grouped in blocks of 64, and the earliest instant of each block is kept. */
const BLOCK_BITS = 6;
/** A timer that would have to pass more than this many others in a line goes in the heap. */
const MOST_PASSED = 12;

/** Slots in order, which leave at the front. */
class Line {
  readonly slots: number[] = [];
  next = 0;
  count = 0;
  /** The slot at the front, or -1. */
  first = -1;

  shift(): number {
    const { first } = this;
    if (++this.next < this.count) this.first = this.slots[this.next];
    else {
      this.next = this.count = 0;
      this.first = -1;
    }
    return first;
  }
}

/**
 * Timers, in order of instant and then of `order`. Setting or clearing one is a few stores, however many there are. They
 * lie unsorted until time reaches them, and only those that are due are put in order.
 */
export class TimerQueue<T> {
  /** By slot. A free slot has no item, and an instant of `Infinity`. */
  private readonly items: (T | undefined)[] = [];
  private readonly instants: number[] = [];
  private readonly orders: number[] = [];
  private readonly times: number[] = [];
  /** The first free slot, or -1. Each has the next in place of its order. */
  private free = -1;
  /** No timer after the horizon is earlier than this, in each block and over all. */
  private readonly earliest_in_block: number[] = [];
  private earliest = Infinity;
  /** The timers up to this instant are due, and are in a line or the heap. A cleared one stays there until its turn. */
  private horizon = -0.5;
  /** Those that time has reached, and those that were due already when they were set. Each lot mostly comes in order. */
  private readonly reached = new Line();
  private readonly late = new Line();
  /** Slots that came too far out of order for a line, as a binary heap. */
  private readonly heap: number[] = [];
  /** How many of the slots in those three have been cleared. */
  private cleared = 0;

  /**
   * Sets a timer, and returns its slot.
   * @param time The exact time on the item's own clock, which is only kept.
   */
  set(item: T, instant: number, order: number, time: number): number {
    if (this.free < 0) this.add_slot();
    const slot = this.free;
    this.free = this.orders[slot] | 0;
    this.items[slot] = item;
    this.instants[slot] = instant;
    this.orders[slot] = order;
    this.times[slot] = time;
    if (instant <= this.horizon) {
      // A line starts afresh only when it is empty, which in one long tick might be never.
      if (this.late.count < this.items.length) this.line_up(this.late, slot);
      else this.push(slot);
    } else if (instant < this.earliest_in_block[slot >> BLOCK_BITS]) {
      this.earliest_in_block[slot >> BLOCK_BITS] = instant;
      if (instant < this.earliest) this.earliest = instant;
    }
    return slot;
  }

  private add_slot(): void {
    const slot = this.items.push(undefined) - 1;
    for (const numbers of [this.instants, this.orders, this.times]) numbers.push(Infinity);
    if (slot >> BLOCK_BITS === this.earliest_in_block.length) this.earliest_in_block.push(Infinity);
    this.recycle(slot);
  }

  clear(slot: number): void {
    this.items[slot] = undefined;
    if (slot === this.reached.first) this.reached.shift();
    else if (slot === this.late.first) this.late.shift();
    else if (this.instants[slot] <= this.horizon) {
      this.cleared++;
      return;
    }
    this.recycle(slot);
  }

  item_at(slot: number): T {
    return this.items[slot]!;
  }

  order_at(slot: number): number {
    return this.orders[slot];
  }

  time_at(slot: number): number {
    return this.times[slot];
  }

  /** The slot of the first timer, or -1 if there is none by the instant `limit`. */
  first_by(limit: number): number {
    if (limit >= this.earliest) this.gather(limit);
    if (this.cleared > 0) this.drop_cleared();
    let slot = this.earlier(this.reached.first, this.late.first);
    if (this.heap.length > 0) slot = this.earlier(slot, this.heap[0]);
    return slot >= 0 && this.instants[slot] <= limit ? slot : -1;
  }

  /** Either slot may be -1, for none. */
  private earlier(slot: number, other: number): number {
    return slot < 0 || (other >= 0 && this.precedes(other, slot)) ? other : slot;
  }

  /** Recycles the cleared slots that have come to the front. */
  private drop_cleared(): void {
    const { items, heap } = this;
    for (const line of [this.reached, this.late])
      for (; line.first >= 0 && !items[line.first]; this.cleared--) this.recycle(line.shift());
    for (; heap.length && !items[heap[0]]; this.cleared--) this.recycle(this.pop());
  }

  private recycle(slot: number): void {
    this.instants[slot] = Infinity;
    this.orders[slot] = this.free;
    this.free = slot;
  }

  /** Moves the horizon on to the instant `limit`. */
  private gather(limit: number): void {
    const { instants, earliest_in_block, horizon } = this;
    let found = 0;
    let earliest = Infinity;
    for (let block = 0; block < earliest_in_block.length; block++) {
      let least = earliest_in_block[block];
      if (least <= limit) {
        least = Infinity;
        const end = Math.min((block + 1) << BLOCK_BITS, instants.length);
        for (let slot = block << BLOCK_BITS; slot < end; slot = (slot + 1) | 0) {
          const instant = instants[slot];
          if (instant <= limit) {
            if (instant > horizon) gathered[found++] = slot;
          } else if (instant < least) least = instant;
        }
        earliest_in_block[block] = least;
      }
      earliest = Math.min(earliest, least);
    }
    this.line_up_gathered(found, this.earliest, limit);
    this.earliest = earliest;
    this.horizon = limit;
  }

  /** Deals the gathered slots into buckets by instant, which leaves them nearly in order. */
  private line_up_gathered(found: number, first: number, last: number): void {
    const { instants } = this;
    const scale = found / (last - first + 1);
    for (let bucket = 0; bucket <= found; bucket++) heads[bucket] = heads_after[bucket] = -1;
    for (let index = found - 1; index >= 0; index--) {
      const bucket = ((instants[gathered[index]] - first) * scale) | 0;
      heads_after[index] = heads[bucket];
      heads[bucket] = index;
    }
    for (let bucket = 0; bucket <= found; bucket++) {
      for (let index = heads[bucket]; index >= 0; index = heads_after[index])
        this.line_up(this.reached, gathered[index]);
    }
  }

  /** Puts a timer that is due in its place. */
  private line_up(line: Line, slot: number): void {
    const { slots, next, count } = line;
    let hole = count;
    for (; hole > next && this.precedes(slot, slots[hole - 1]); hole--) {
      if (hole === count && hole - next > MOST_PASSED && this.precedes(slot, slots[hole - MOST_PASSED]))
        return this.push(slot);
      slots[hole] = slots[hole - 1];
    }
    slots[hole] = slot;
    if (hole === next) line.first = slot;
    line.count++;
  }

  private precedes(slot: number, other: number): boolean {
    const { instants } = this;
    const gap = instants[other] - instants[slot];
    return gap > 0 || (gap === 0 && this.orders[slot] < this.orders[other]);
  }

  private push(slot: number): void {
    const { heap } = this;
    let hole = heap.length;
    heap.push(slot);
    for (let up; hole && this.precedes(slot, heap[(up = (hole - 1) >> 1)]); hole = up) heap[hole] = heap[up];
    heap[hole] = slot;
  }

  private pop(): number {
    const { heap } = this;
    const top = heap[0];
    const last = heap.pop()!;
    const { length } = heap;
    if (!length) return top;
    let hole = 0;
    for (let down; (down = hole * 2 + 1) < length; hole = down) {
      if (down + 1 < length && this.precedes(heap[down + 1], heap[down])) down++;
      if (!this.precedes(heap[down], last)) break;
      heap[hole] = heap[down];
    }
    heap[hole] = last;
    return top;
  }
}

/** Scratch space for `gather`, which runs no user's code and so can share it: the slots, and each bucket as a linked list. */
const gathered: number[] = [];
const heads: number[] = [];
const heads_after: number[] = [];
