/** Something that waits for an instant, on at most one shelf. */
export interface Sleeper {
  shelf: Shelf<this> | undefined;
  /** Where on the shelf its entry is. */
  slot: number;
}

export const enum Entry {
  INSTANT,
  /** Its place in line among those of the same instant. */
  ORDER,
  /** The exact time, on the sleeper's own clock. */
  DUE,
  SIZE,
}

/** Entries in no order. Their numbers sit side by side in one array, where they need no boxes and no pointers. */
export class Shelf<S extends Sleeper> {
  readonly numbers: number[] = [];
  readonly sleepers: S[] = [];

  add(sleeper: S, instant: number, order: number, due: number): void {
    sleeper.shelf = this;
    sleeper.slot = this.sleepers.push(sleeper) - 1;
    this.numbers.push(instant, order, due);
  }

  delete(sleeper: S): void {
    const hole = sleeper.slot;
    const last = this.sleepers.length - 1;
    sleeper.shelf = undefined;
    if (hole < last) this.fill(hole, last);
    this.drop_last();
  }

  protected drop_last(): void {
    this.sleepers.pop();
    for (let field = 0; field < Entry.SIZE; field++) this.numbers.pop();
  }

  /** Fills a hole with the last entry. */
  protected fill(hole: number, last: number): void {
    this.move(last, hole);
  }

  protected move(from: number, to: number): void {
    const { numbers, sleepers } = this;
    numbers[to * Entry.SIZE + Entry.INSTANT] = numbers[from * Entry.SIZE + Entry.INSTANT];
    numbers[to * Entry.SIZE + Entry.ORDER] = numbers[from * Entry.SIZE + Entry.ORDER];
    numbers[to * Entry.SIZE + Entry.DUE] = numbers[from * Entry.SIZE + Entry.DUE];
    (sleepers[to] = sleepers[from]).slot = to;
  }
}

/** A shelf that keeps its earliest entry first: a binary heap, by instant and then by order. */
export class Heap<S extends Sleeper> extends Shelf<S> {
  get first_instant(): number {
    return this.sleepers.length ? this.numbers[Entry.INSTANT] : Infinity;
  }

  /** The first sleeper, unless it comes after `limit`. */
  first_by(limit: number): S | undefined {
    return this.sleepers.length && this.numbers[Entry.INSTANT] <= limit ? this.sleepers[0] : undefined;
  }

  override add(sleeper: S, instant: number, order: number, due: number): void {
    // It goes in twice, since an entry is sifted from a spare place at the end.
    super.add(sleeper, instant, order, due);
    const hole = sleeper.slot;
    if (!hole || !this.precedes(hole, (hole - 1) >> 1)) return;
    super.add(sleeper, instant, order, due);
    this.fill(hole, hole + 1);
    this.drop_last();
  }

  protected override fill(hole: number, last: number): void {
    const start = hole;
    for (let parent; hole && this.precedes(last, (parent = (hole - 1) >> 1)); hole = parent) this.move(parent, hole);
    for (let child; hole >= start && (child = hole * 2 + 1) < last; hole = child) {
      if (child + 1 < last && this.precedes(child + 1, child)) child++;
      if (!this.precedes(child, last)) break;
      this.move(child, hole);
    }
    this.move(last, hole);
  }

  private precedes(one: number, other: number): boolean {
    const { numbers } = this;
    const lead = numbers[one * Entry.SIZE + Entry.INSTANT] - numbers[other * Entry.SIZE + Entry.INSTANT];
    return (lead || numbers[one * Entry.SIZE + Entry.ORDER] - numbers[other * Entry.SIZE + Entry.ORDER]) < 0;
  }
}
