import { after } from '../timing/time.js';
import { Side, type Call } from './entry.js';
import type { Fold } from './fold.js';
import { Schedule } from './sorted.js';

/** Times this close are one instant. Going into a fold and out again rounds a time by less. */
export const NEAR = 1e-8;

/** One occurrence of a call. */
export interface Due {
  readonly call: Call;
  /** Its place among the calls and folds of the list that found it. */
  rank: number;
  /** For an `on_repeat`, the cycle that has ended. */
  cycle: number | undefined;
}

/** The calls of one instant, in the order to make them. */
export interface Batch {
  time: number;
  readonly calls: Due[];
}

/** Whichever comes first on the way, or both if they are at one instant. */
function sooner(one: Batch | undefined, other: Batch | undefined, direction: number): Batch | undefined {
  if (!one || !other) return one ?? other;
  if (Math.abs(one.time - other.time) > NEAR) return (other.time - one.time) * direction > 0 ? one : other;
  for (const due of other.calls) one.calls.push(due);
  return one;
}

/** The calls of a timeline, or of one pass of a fold. */
export class CallList {
  /** Going backwards leaves out the hooks. */
  private readonly forwards = new Schedule<Due>();
  private readonly backwards = new Schedule<Due>();
  /** The lists of the folds in it that have any calls. */
  private readonly inner: CallList[] = [];
  /** How many calls and folds have been added, and its own place among those of the outer list. */
  size = 0;
  private rank = 0;
  private counts_cycles = false;

  constructor(
    private readonly fold?: Fold,
    private readonly outer?: CallList,
  ) {}

  /** @param counts_cycles Whether the call is to be told the cycle of this list's fold. */
  add(call: Call, time: number, counts_cycles = false): void {
    const due = { call, rank: this.next_rank(), cycle: undefined };
    this.forwards.add(time, due);
    if (call.side === Side.ON) this.backwards.add(time, due);
    this.counts_cycles = counts_cycles;
  }

  private next_rank(): number {
    const { outer } = this;
    if (outer && !this.size) {
      this.rank = outer.next_rank();
      outer.inner.push(this);
    }
    return this.size++;
  }

  /** The first calls on the way from a time. Of those at that very time, the ones on `side` or after it count. */
  first(time: number, direction: number, side: Side): Batch | undefined {
    let batch = this.first_own(time, direction, side);
    for (const list of this.inner) batch = sooner(batch, list.first_unfolded(time, direction, side), direction);
    // They were found list by list, and times that differ only by rounding were sorted by that.
    batch?.calls.sort((one, other) => (one.rank - other.rank) * direction);
    return batch;
  }

  private first_own(time: number, direction: number, side: Side): Batch | undefined {
    const schedule = direction > 0 ? this.forwards : this.backwards;
    const { times, values } = schedule;
    let index = direction > 0 ? schedule.count_until(time - NEAR) : schedule.count_until(time + NEAR) - 1;
    let batch: Batch | undefined;
    for (; index >= 0 && index < times.length; index += direction) {
      const is_here = Math.abs(times[index] - time) <= NEAR;
      if (batch && Math.abs(times[index] - batch.time) > NEAR) break;
      if (is_here && values[index].call.side < side) continue;
      (batch ??= { time: is_here ? time : times[index], calls: [] }).calls.push({ ...values[index] });
    }
    return batch;
  }

  /** As `first`, through all the cycles of its fold, and in the times of the outer list. */
  protected first_unfolded(time: number, direction: number, side: Side): Batch | undefined {
    const fold = this.fold!;
    const { repeat, repeat_mode, repeat_delay } = fold.timing;
    const [first, last] = direction > 0 ? [0, repeat - 1] : [repeat - 1, 0];
    // A cycle that ends at `time` may have calls left there, so it starts from the one before.
    const near = fold.length + repeat_delay ? fold.cycle_at(time) - direction : first;
    let batch: Batch | undefined;
    // Hooks come only in every other cycle of one that rewinds, so a few cycles are enough to find any.
    for (let cycle = Math.max(Math.min(near, repeat - 1), 0), left = 5; batch || left-- > 0; cycle += direction) {
      const entered = fold.start_of(cycle) + (direction > 0 ? 0 : fold.length);
      if (batch && (entered - batch.time) * direction > NEAR) break;
      const into = (time - entered) * direction;
      // A call at the point where it turns round is crossed once.
      const edge = repeat_mode === 'rewind' && cycle !== first ? Side.AFTER : Side.BEFORE;
      const from_side = into < -NEAR ? edge : into > NEAR ? side : Math.max(edge, side);
      if (into <= fold.length + NEAR) {
        const way = direction * fold.direction_of(cycle);
        const origin = fold.start + (way > 0 ? 0 : fold.length);
        const found = this.first(origin + Math.max(into, 0) * way, way, from_side);
        if (found) found.time = after(entered, (found.time - origin) * way * direction);
        for (const due of found?.calls ?? []) {
          due.rank = this.rank;
          if (this.counts_cycles) due.cycle = cycle;
        }
        batch = sooner(batch, found, direction);
      }
      if (cycle === last) break;
    }
    return batch;
  }
}
