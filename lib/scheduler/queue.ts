/** Slots are grouped in blocks of 64, and the earliest instant of each block is kept. */
const BLOCK_BITS = 6;
/** A timer that would have to pass more than this many others in the sorted list goes in the heap. */
const MOST_PASSED = 12;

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
  private readonly free: number[] = [];
  /** No timer after the horizon is earlier than this, in each block and over all. */
  private readonly earliest_in_block: number[] = [];
  private earliest = Infinity;
  /** The timers up to this instant are due, and are in `sorted` or `heap`. A cleared one stays there until its turn. */
  private horizon = -0.5;
  /** Slots in order, from `next` up to `count`. */
  private readonly sorted: number[] = [];
  private next = 0;
  private count = 0;
  /** Slots that came too far out of order for `sorted`, as a binary heap. */
  private readonly heap: number[] = [];

  /**
   * Sets a timer, and returns its slot.
   * @param time The exact time on the item's own clock, which is only kept.
   */
  set(item: T, instant: number, order: number, time: number): number {
    const slot = this.free.length ? this.free.pop()! : this.add_slot();
    this.items[slot] = item;
    this.instants[slot] = instant;
    this.orders[slot] = order;
    this.times[slot] = time;
    if (instant <= this.horizon) this.cut_in(slot);
    else if (instant < this.earliest_in_block[slot >> BLOCK_BITS]) {
      this.earliest_in_block[slot >> BLOCK_BITS] = instant;
      if (instant < this.earliest) this.earliest = instant;
    }
    return slot;
  }

  private add_slot(): number {
    const slot = this.items.push(undefined) - 1;
    for (const numbers of [this.instants, this.orders, this.times]) numbers.push(Infinity);
    if (slot >> BLOCK_BITS === this.earliest_in_block.length) this.earliest_in_block.push(Infinity);
    return slot;
  }

  clear(slot: number): void {
    this.items[slot] = undefined;
    if (this.instants[slot] > this.horizon) this.recycle(slot);
  }

  /** Whether any timer up to the horizon is left. It may count cleared ones. */
  get has_due(): boolean {
    return this.next < this.count || this.heap.length > 0;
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
    const { sorted, items } = this;
    while (this.next < this.count && items[sorted[this.next]] === undefined) this.recycle(sorted[this.next++]);
    let slot = this.next < this.count ? sorted[this.next] : -1;
    if (this.heap.length) slot = this.first_with_heap(slot);
    return slot >= 0 && this.instants[slot] <= limit ? slot : -1;
  }

  private recycle(slot: number): void {
    this.instants[slot] = Infinity;
    this.free.push(slot);
  }

  /** Moves the horizon on to `limit`. */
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
          if (instant > limit) least = Math.min(least, instant);
          else if (instant > horizon) gathered[found++] = slot;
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
      for (let index = heads[bucket]; index >= 0; index = heads_after[index]) this.line_up(gathered[index]);
    }
  }

  /** Puts a timer that is due in its place. */
  private line_up(slot: number): void {
    if (this.next === this.count) this.next = this.count = 0;
    const { sorted, next } = this;
    let hole = this.count;
    if (hole - next > MOST_PASSED && this.precedes(slot, sorted[hole - 1 - MOST_PASSED])) return this.push(slot);
    for (; hole > next && this.precedes(slot, sorted[hole - 1]); hole--) sorted[hole] = sorted[hole - 1];
    sorted[hole] = slot;
    this.count++;
  }

  /** The same for one that is set when it is due already. That is mostly for this very instant, and so near the front. */
  private cut_in(slot: number): void {
    const { sorted, count } = this;
    let hole = this.next - 1;
    if (hole < 0 || (count - hole > MOST_PASSED && !this.precedes(slot, sorted[hole + MOST_PASSED])))
      return this.line_up(slot);
    this.next = hole;
    for (; hole + 1 < count && this.precedes(sorted[hole + 1], slot); hole++) sorted[hole] = sorted[hole + 1];
    sorted[hole] = slot;
  }

  private precedes(slot: number, other: number): boolean {
    const { instants } = this;
    if (instants[slot] !== instants[other]) return instants[slot] < instants[other];
    return this.orders[slot] < this.orders[other];
  }

  /** The earlier of a slot, if there is one, and the first in the heap. */
  private first_with_heap(slot: number): number {
    const { heap } = this;
    while (heap.length && this.items[heap[0]] === undefined) this.recycle(this.pop());
    return heap.length && (slot < 0 || this.precedes(heap[0], slot)) ? heap[0] : slot;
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
