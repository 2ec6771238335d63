import { INSTANTS } from '../timing/time.js';
import { Entry, Heap, Shelf, type Sleeper } from './heap.js';

/** The instants in the narrowest bin: about a frame. */
const BIN = INSTANTS / 64;
/** Bins widen by this factor with distance, so that there are few however the entries are spread. */
const WIDENING = 32;
const WIDTHS = 4;
/** Up to this many entries, the heap is quicker by itself. */
const FEW = 32;

/** The entries of one stretch of time. It sleeps in turn, until that stretch begins. */
class Bin<S extends Sleeper> extends Shelf<S> implements Sleeper {
  shelf: Shelf<this> | undefined = undefined;
  slot = 0;

  constructor(
    readonly key: number,
    readonly index: number,
  ) {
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
  /** The narrow bin that time has reached. Entries up to there go straight to the heap. */
  private opened = -1;

  /** The first sleeper, unless it comes after the instant `limit`. */
  first_by(limit: number): S | undefined {
    const { near } = this;
    for (let bin; (bin = this.far.first_by(Math.min(limit, near.first_instant)));) {
      this.discard(bin);
      this.opened = Math.max(this.opened, bin.index);
      const { numbers, sleepers } = bin;
      for (let slot = 0, at = 0; slot < sleepers.length; slot++, at += Entry.SIZE) {
        this.place(sleepers[slot], numbers[at + Entry.INSTANT], numbers[at + Entry.ORDER], numbers[at + Entry.DUE]);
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
    this.place(sleeper, instant, order, due);
  }

  private place(sleeper: S, instant: number, order: number, due: number): void {
    const distance = Math.floor(instant / BIN) - this.opened;
    if (distance <= 0 || (this.near.sleepers.length < FEW && !this.bins.size)) {
      return this.near.add(sleeper, instant, order, due);
    }
    let level = 0;
    let width = 1;
    for (; distance > 4 * WIDENING * width && level < WIDTHS - 1; level++) width *= WIDENING;
    const index = Math.floor(instant / BIN / width) * width;
    const key = index * WIDTHS + level;
    let bin = this.bins.get(key);
    if (!bin) {
      this.bins.set(key, (bin = new Bin(key, index)));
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
    this.bins.delete(bin.key);
  }
}
