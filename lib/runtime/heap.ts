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

/** Holds entries. Their numbers sit side by side in one array, where they need no boxes and no pointers. */
export abstract class Shelf<S extends Sleeper> {
  readonly numbers: number[] = [];
  readonly sleepers: S[] = [];

  abstract add(sleeper: S, instant: number, order: number, due: number): void;
  abstract delete(sleeper: S): void;

  protected move(from: number, to: number): void {
    const { numbers, sleepers } = this;
    numbers[to * Entry.SIZE + Entry.INSTANT] = numbers[from * Entry.SIZE + Entry.INSTANT];
    numbers[to * Entry.SIZE + Entry.ORDER] = numbers[from * Entry.SIZE + Entry.ORDER];
    numbers[to * Entry.SIZE + Entry.DUE] = numbers[from * Entry.SIZE + Entry.DUE];
    (sleepers[to] = sleepers[from]).slot = to;
  }
}

/** Whether one entry comes before another: by instant, and then by order. */
export function precedes<S extends Sleeper>(one: Shelf<S>, slot: number, other: Shelf<S>, other_slot: number): boolean {
  const at = slot * Entry.SIZE;
  const other_at = other_slot * Entry.SIZE;
  const instant = one.numbers[at + Entry.INSTANT];
  const other_instant = other.numbers[other_at + Entry.INSTANT];
  if (instant !== other_instant) return instant < other_instant;
  return one.numbers[at + Entry.ORDER] < other.numbers[other_at + Entry.ORDER];
}

/** A shelf that keeps its earliest entry first: a binary heap. */
export class Heap<S extends Sleeper> extends Shelf<S> {
  add(sleeper: S, instant: number, order: number, due: number): void {
    const hole = this.sleepers.push(sleeper) - 1;
    this.numbers.push(instant, order, due);
    sleeper.shelf = this;
    sleeper.slot = hole;
    if (!hole || !precedes(this, hole, this, (hole - 1) >> 1)) return;
    // It goes in twice, since an entry is sifted from a spare place at the end.
    this.sleepers.push(sleeper);
    this.numbers.push(instant, order, due);
    this.fill(hole);
  }

  delete(sleeper: S): void {
    sleeper.shelf = undefined;
    this.fill(sleeper.slot);
  }

  /** Fills a hole with the last entry. */
  private fill(start: number): void {
    const last = this.sleepers.length - 1;
    let hole = start;
    if (hole < last) {
      for (let up; hole && precedes(this, last, this, (up = (hole - 1) >> 1)); hole = up) this.move(up, hole);
      for (let down; hole >= start && (down = hole * 2 + 1) < last; hole = down) {
        if (down + 1 < last && precedes(this, down + 1, this, down)) down++;
        if (!precedes(this, down, this, last)) break;
        this.move(down, hole);
      }
      this.move(last, hole);
    }
    this.sleepers.pop();
    for (let field = 0; field < Entry.SIZE; field++) this.numbers.pop();
  }
}
