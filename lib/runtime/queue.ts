/** Something that has at most one entry in a queue. */
export interface Sleeper {
  /** Where its entry is, or -1. */
  slot: number;
}

const enum Entry {
  INSTANT,
  ORDER,
  DUE,
  SIZE,
}

/**
 * What happens next: a four-way heap, by instant and then by order. The numbers sit side by side in one array, so
 * that sifting follows no pointers. Each entry also keeps `due`, its exact time on the sleeper's own clock.
 */
export class Queue<S extends Sleeper> {
  private readonly numbers: number[] = [];
  private readonly sleepers: S[] = [];

  get first(): S {
    return this.sleepers[0];
  }

  get first_instant(): number {
    return this.sleepers.length ? this.numbers[Entry.INSTANT] : Infinity;
  }

  order_of(sleeper: S): number {
    return this.numbers[sleeper.slot * Entry.SIZE + Entry.ORDER];
  }

  due_of(sleeper: S): number {
    return this.numbers[sleeper.slot * Entry.SIZE + Entry.DUE];
  }

  /** Adds the sleeper's entry, or moves the one that it has. */
  set(sleeper: S, instant: number, order: number, due: number): void {
    if (sleeper.slot < 0) {
      sleeper.slot = this.sleepers.push(sleeper) - 1;
      this.numbers.push(instant, order, due);
    }
    this.sift(sleeper.slot, sleeper, instant, order, due);
  }

  delete(sleeper: S): void {
    const { numbers } = this;
    const hole = sleeper.slot;
    if (hole < 0) return;
    sleeper.slot = -1;
    const last = this.sleepers.pop()!;
    const due = numbers.pop()!;
    const order = numbers.pop()!;
    const instant = numbers.pop()!;
    if (last !== sleeper) this.sift(hole, last, instant, order, due);
  }

  /** Moves a hole up or down to where an entry belongs, and puts the entry in it. */
  private sift(hole: number, sleeper: S, instant: number, order: number, due: number): void {
    const { numbers, sleepers } = this;
    const start = hole;
    while (hole > 0) {
      const parent = (hole - 1) >> 2;
      if (precedes(numbers, parent, instant, order)) break;
      hole = this.move(parent, hole);
    }
    for (let child; hole >= start && (child = hole * 4 + 1) < sleepers.length;) {
      let best = child;
      for (const end = Math.min(child + 4, sleepers.length); ++child < end;) {
        if (precedes(numbers, child, numbers[best * Entry.SIZE], numbers[best * Entry.SIZE + Entry.ORDER]))
          best = child;
      }
      if (!precedes(numbers, best, instant, order)) break;
      hole = this.move(best, hole);
    }
    numbers[hole * Entry.SIZE + Entry.INSTANT] = instant;
    numbers[hole * Entry.SIZE + Entry.ORDER] = order;
    numbers[hole * Entry.SIZE + Entry.DUE] = due;
    (sleepers[hole] = sleeper).slot = hole;
  }

  /** Returns the hole that it leaves. */
  private move(from: number, to: number): number {
    const { numbers, sleepers } = this;
    for (let field = 0; field < Entry.SIZE; field++)
      numbers[to * Entry.SIZE + field] = numbers[from * Entry.SIZE + field];
    (sleepers[to] = sleepers[from]).slot = to;
    return from;
  }
}

function precedes(numbers: number[], slot: number, instant: number, order: number): boolean {
  const own = numbers[slot * Entry.SIZE + Entry.INSTANT];
  return own < instant || (own === instant && numbers[slot * Entry.SIZE + Entry.ORDER] < order);
}
