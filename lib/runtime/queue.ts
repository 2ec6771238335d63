import { INSTANTS } from '../timing/time.js';
import { Bin } from './bin.js';
import { Entry, Heap, precedes, type Sleeper } from './heap.js';

/** The instants in a bin: about a frame. */
const BIN = INSTANTS / 64;
/** The bins reach this far ahead: 16 s. */
const BINS = 1024;
/** Up to this many entries, a heap is quicker by itself. */
const FEW = 8;

const NO_SLOTS = new Float64Array(0);

/**
 * What happens next, by instant and then by order. Most entries lie in a ring of bins, where adding and cancelling cost
 * the same however many sleep, and a bin is sorted when time reaches it. Heaps take those that come too near or too far.
 */
export class Queue<S extends Sleeper> {
  private readonly near = new Heap<S>();
  private far: Heap<S> | undefined = undefined;
  private ring: (Bin<S> | undefined)[] | undefined = undefined;
  /** How many bins the ring holds. */
  private bins = 0;
  /** The bin that time has reached, its number, its slots in order, and the next of those. */
  private open: Bin<S> | undefined = undefined;
  private opened = -1;
  private slots = NO_SLOTS;
  private next = 0;
  /** The last bin that was emptied, for its storage. */
  private spare: Bin<S> | undefined = undefined;

  /** The first sleeper, unless it comes after the instant `limit`. */
  first_by(limit: number): S | undefined {
    const { near, far } = this;
    let shelf: Heap<S> | Bin<S> | undefined = near.sleepers.length ? near : undefined;
    if (far?.sleepers.length && (shelf === undefined || precedes(far, 0, near, 0))) shelf = far;
    if (!this.open?.count) {
      // The ring is not turned past an entry of a heap, since what that starts would then find no bins.
      const last = Math.floor((shelf === undefined ? limit : Math.min(limit, shelf.numbers[Entry.INSTANT])) / BIN);
      if (last > this.opened) {
        this.open_next(last);
        // Sorting may have moved entries to a heap.
        if (this.open) return this.first_by(limit);
      }
    }
    const { open, slots } = this;
    let slot = 0;
    if (open?.count) {
      let head = slots[this.next] | 0;
      while (open.sleepers[head] === undefined) head = slots[++this.next] | 0;
      if (shelf === undefined || precedes(open, head, shelf, 0)) {
        shelf = open;
        slot = head;
      }
    }
    return shelf !== undefined && shelf.numbers[slot * Entry.SIZE + Entry.INSTANT] <= limit
      ? shelf.sleepers[slot]
      : undefined;
  }

  /** Goes round the ring to the next bin, but not past the number `last`. */
  private open_next(last: number): void {
    const { ring, open } = this;
    if (open) {
      // Storage is kept for the next bin, unless it is left over from a burst.
      const most = (this.bins ? 4 * this.next : 0) + 256;
      this.spare = open.sleepers.length > most ? undefined : open;
      if (this.slots.length > 2 * most) this.slots = NO_SLOTS;
    }
    this.open = undefined;
    for (let left = Math.min(last - this.opened, BINS); left && this.bins; left--) {
      const place = ++this.opened & (BINS - 1);
      const bin = ring![place];
      if (bin === undefined) continue;
      ring![place] = undefined;
      this.bins--;
      if (bin.count) return this.sort(bin);
    }
    this.opened = last;
  }

  private sort(bin: Bin<S>): void {
    if (this.slots.length < bin.count) this.slots = new Float64Array(2 * bin.count);
    const { slots } = this;
    const { count } = bin;
    bin.sort(this.opened * BIN, slots);
    this.open = bin;
    this.next = 0;
    // An entry that was moved from another lane, say, may have been added out of turn.
    for (let index = 1, before = slots[0] | 0; index < count; index++) {
      const slot = slots[index] | 0;
      if (precedes(bin, before, bin, slot)) before = slot;
      else {
        const sleeper = bin.sleepers[slot];
        const [instant, order, due] = bin.numbers.slice(slot * Entry.SIZE, (slot + 1) * Entry.SIZE);
        this.set(sleeper, instant, order, due);
      }
    }
  }

  order_of(sleeper: S): number {
    return sleeper.shelf!.numbers[sleeper.slot * Entry.SIZE + Entry.ORDER];
  }

  due_of(sleeper: S): number {
    return sleeper.shelf!.numbers[sleeper.slot * Entry.SIZE + Entry.DUE];
  }

  /** Adds the sleeper's entry, in place of any that it has. */
  set(sleeper: S, instant: number, order: number, due: number): void {
    this.delete(sleeper);
    const number = Math.floor(instant / BIN);
    const distance = number - this.opened;
    if (distance <= 0 || (!this.bins && this.near.sleepers.length < FEW)) this.near.add(sleeper, instant, order, due);
    else if (distance <= BINS && number < 2 ** 52) this.bin_at(number & (BINS - 1)).add(sleeper, instant, order, due);
    else (this.far ??= new Heap()).add(sleeper, instant, order, due);
  }

  private bin_at(place: number): Bin<S> {
    const ring = (this.ring ??= Array.from({ length: BINS }));
    let bin = ring[place];
    if (bin === undefined) {
      ring[place] = bin = this.spare ?? new Bin();
      this.spare = undefined;
      this.bins++;
    }
    return bin;
  }

  delete(sleeper: S): void {
    sleeper.shelf?.delete(sleeper);
  }
}
