import { INSTANTS } from '../timing/time.js';
import { Entry, Heap, Shelf, type Sleeper } from './heap.js';

/** The instants in one bin: about a frame. */
const BIN = INSTANTS / 64;
/** Up to this many entries, the heap is quicker by itself. */
const FEW = 32;

/** The entries of one stretch of time. It sleeps in turn, until that stretch begins. */
class Bin<S extends Sleeper> extends Shelf<S> implements Sleeper {
  shelf: Shelf<this> | undefined = undefined;
  slot = 0;

  constructor(readonly index: number) {
    super();
  }
}

/**
 * What happens next, by instant and then by order. Only what is near is kept in order, in a heap that stays small
 * enough for the processor's cache. The rest lies in bins, where adding and cancelling cost the same however many sleep.
 */
export class Queue<S extends Sleeper> {
  private readonly near = new Heap<S>();
  private readonly bins = new Map<number, Bin<S>>();
  private readonly far = new Heap<Bin<S>>();
  /** Every bin up to this one has been emptied into the heap. */
  private opened = -1;

  /** The first sleeper, unless it comes after the instant `limit`. */
  first_by(limit: number): S | undefined {
    const { near } = this;
    for (let bin; (bin = this.far.first_by(Math.min(limit, near.first_instant)));) {
      this.discard(bin);
      this.opened = bin.index;
      const { numbers, sleepers } = bin;
      for (let slot = 0, at = 0; slot < sleepers.length; slot++, at += Entry.SIZE) {
        near.add(sleepers[slot], numbers[at + Entry.INSTANT], numbers[at + Entry.ORDER], numbers[at + Entry.DUE]);
      }
    }
    return near.first_by(limit);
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
    const index = Math.floor(instant / BIN);
    if (index <= this.opened || (this.near.sleepers.length < FEW && !this.bins.size)) {
      return this.near.add(sleeper, instant, order, due);
    }
    let bin = this.bins.get(index);
    if (!bin) {
      this.bins.set(index, (bin = new Bin(index)));
      this.far.add(bin, index * BIN, 0, 0);
    }
    bin.add(sleeper, instant, order, due);
  }

  delete(sleeper: S): void {
    const { shelf } = sleeper;
    shelf?.delete(sleeper);
    if (shelf && shelf !== this.near && !shelf.sleepers.length) this.discard(shelf as Bin<S>);
  }

  private discard(bin: Bin<S>): void {
    this.far.delete(bin);
    this.bins.delete(bin.index);
  }
}
