/** Slots are grouped in blocks of 64, and the earliest instant of each block is kept. */
const BLOCK_BITS = 6;

/**
 * Timers, in order of instant and then of `order`. Setting or clearing one is a few stores, however many there are. They
 * lie unsorted until time reaches them, and only those that are due go into a heap.
 */
export class TimerQueue<T> {
  /** By slot. A free slot has no item, and an instant of `Infinity`. */
  private readonly items: (T | undefined)[] = [];
  private readonly instants: number[] = [];
  private readonly orders: number[] = [];
  private readonly times: number[] = [];
  private readonly free: number[] = [];
  /** The slots whose instant is `horizon` or earlier, as a binary heap. A cleared one stays until it comes to the top. */
  private readonly heap: number[] = [];
  private horizon = -0.5;
  /** No timer outside the heap is earlier than this, in each block and over all. */
  private readonly earliest_in_block: number[] = [];
  private earliest = Infinity;

  /**
   * Sets a timer, and returns its slot.
   * @param time The exact time on the item's own clock, which is only kept.
   */
  set(item: T, instant: number, order: number, time: number): number {
    const slot = this.free.pop() ?? this.items.length;
    this.items[slot] = item;
    this.instants[slot] = instant;
    this.orders[slot] = order;
    this.times[slot] = time;
    const { earliest_in_block } = this;
    const block = slot >> BLOCK_BITS;
    if (block === earliest_in_block.length) earliest_in_block.push(Infinity);
    if (instant <= this.horizon) this.push(slot);
    else if (instant < earliest_in_block[block]) {
      earliest_in_block[block] = instant;
      if (instant < this.earliest) this.earliest = instant;
    }
    return slot;
  }

  clear(slot: number): void {
    this.items[slot] = undefined;
    if (this.instants[slot] > this.horizon) this.recycle(slot);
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
    const { heap, items } = this;
    if (limit >= this.earliest) this.gather(limit);
    while (heap.length && items[heap[0]] === undefined) this.recycle(this.pop());
    return heap.length && this.instants[heap[0]] <= limit ? heap[0] : -1;
  }

  private recycle(slot: number): void {
    this.instants[slot] = Infinity;
    this.free.push(slot);
  }

  /** Moves the horizon on to `limit`. */
  private gather(limit: number): void {
    const { instants, earliest_in_block, horizon } = this;
    let earliest = Infinity;
    for (let block = 0; block < earliest_in_block.length; block++) {
      if (earliest_in_block[block] <= limit) {
        let least = Infinity;
        const end = Math.min((block + 1) << BLOCK_BITS, instants.length);
        for (let slot = block << BLOCK_BITS; slot < end; slot++) {
          const instant = instants[slot];
          if (instant <= limit) {
            if (instant > horizon) this.push(slot);
          } else if (instant < least) least = instant;
        }
        earliest_in_block[block] = least;
      }
      earliest = Math.min(earliest, earliest_in_block[block]);
    }
    this.earliest = earliest;
    this.horizon = limit;
  }

  private precedes(slot: number, other: number): boolean {
    const { instants } = this;
    if (instants[slot] !== instants[other]) return instants[slot] < instants[other];
    return this.orders[slot] < this.orders[other];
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
