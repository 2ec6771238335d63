import { NEAR, type Batch, type CallList } from './call_list.js';
import { Side, is_living, type Call, type Lives } from './entry.js';
import type { Flat } from './flat.js';

/** The next calls on the way from the playhead, and what they were found for. */
interface Found {
  readonly batch: Batch | undefined;
  /** How many of them have been made since. */
  made: number;
  readonly direction: number;
  readonly list: CallList;
  readonly items: number;
}

/** Finds a timeline's next call, and knows which of those under the playhead have been made. */
export class Calls {
  /** How often each has been. They are not made again until the playhead moves. */
  private readonly made = new Map<Call, number>();
  /** The way that the playhead was going when it made the last. */
  private made_going = 1;
  /** The way that it was going when it came here, or 0 if it jumped. */
  private came_going = 0;
  private found: Found | undefined = undefined;

  /** @param items What has been added to the timeline. */
  constructor(
    private readonly flat: Flat,
    private readonly items: readonly unknown[],
  ) {}

  /** The playhead has moved that way, or has jumped. */
  rearm(direction: number): void {
    if (this.made.size) this.made.clear();
    this.came_going = direction;
    this.found = undefined;
  }

  /** A play that sets out the other way crosses the calls at its start anew. */
  set_out(direction: number): void {
    if (this.made_going !== direction) this.rearm(this.came_going === direction ? direction : 0);
  }

  /** The time of the first call on the way from a time, whether or not it has been made. */
  first_time(time: number, direction: number, side: Side): number | undefined {
    return this.flat.update().calls.first(time, direction, side)?.time;
  }

  /** The time of the next call to make from the playhead's, which may be that very time. */
  next_time(time: number, direction: number): number | undefined {
    return this.find(time, direction).batch?.time;
  }

  private find(time: number, direction: number): Found {
    const { found, items } = this;
    const list = this.flat.update().calls;
    const is_current = found?.direction === direction && found.list === list && found.items === items.length;
    if (is_current && found.made !== found.batch?.calls.length) return found;
    let batch = list.first(time, direction, this.came_going === direction ? Side.BEFORE : Side.ON);
    if (batch && this.made.size && Math.abs(batch.time - time) <= NEAR) {
      const left = new Map(this.made);
      const calls = batch.calls.filter(({ call }) => left.set(call, (left.get(call) ?? 0) - 1).get(call)! < 0);
      batch = calls.length ? { time, calls } : list.first(time, direction, Side.PAST);
    }
    return (this.found = { batch, made: 0, direction, list, items: items.length });
  }

  /** Makes the next call, if it is at the playhead's time. A dead object's hook is left out. */
  make_next(time: number, direction: number, lives: Lives): void {
    const found = this.find(time, direction);
    if (!found.batch || Math.abs(found.batch.time - time) > NEAR) return;
    const { call, cycle = 0 } = found.batch.calls[found.made++];
    const { action, tween, repeating } = call;
    this.made.set(call, (this.made.get(call) ?? 0) + 1);
    this.made_going = direction;
    if (tween && !is_living(tween, lives)) return;
    if (repeating) action(cycle);
    else (action as () => void)();
  }
}
