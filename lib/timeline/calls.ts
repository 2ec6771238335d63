import { instant } from '../timing/time.js';
import type { Call } from './entry.js';
import { SortedList, type Item } from './sorted_list.js';

/** A timeline's calls, and which of those under the playhead have been made. */
export class Calls {
  private readonly list = new SortedList<Call>();
  /** They are not made again until the playhead moves. */
  private readonly made = new Set<Call>();
  /** The way that the playhead was going when it made the last. */
  private made_going = 1;
  /** The last made call that `next` passed over, and the way that it was looking, so that it need not pass them again. */
  private cursor: Item<Call> | undefined = undefined;
  private cursor_going = 1;

  get all(): Call[] {
    return this.list.values();
  }

  add(call: Call): void {
    this.list.add(instant(call.time), call);
    if (this.cursor_going < 0) this.cursor = undefined;
  }

  /** The playhead has moved. */
  rearm(): void {
    if (this.made.size) this.made.clear();
    this.cursor = undefined;
  }

  /** A play that sets out the other way crosses the calls at its start anew. */
  set_out(direction: number): void {
    if (this.made_going !== direction) this.rearm();
  }

  private find(time: number, direction: number, includes_time: boolean): Item<Call> | undefined {
    const rank = direction > 0 === includes_time ? -1 : Infinity;
    return direction > 0 ? this.list.first_from(instant(time), rank) : this.list.last_before(instant(time), rank);
  }

  /** The first call on the way from a time, whether or not it has been made. */
  first(time: number, direction: number, includes_time: boolean): Call | undefined {
    return this.find(time, direction, includes_time)?.value;
  }

  /** The next call to make from the playhead's time, which may be at that very time. */
  next(time: number, direction: number): Call | undefined {
    const { cursor, made } = this;
    let item = cursor && this.cursor_going === direction ? cursor : this.find(time, direction, true);
    this.cursor_going = direction;
    this.cursor = undefined;
    for (; item && made.has(item.value); item = direction > 0 ? item.next : item.previous) this.cursor = item;
    return item?.value;
  }

  make(call: Call, direction: number): void {
    const { action } = call;
    this.made.add(call);
    this.made_going = direction;
    action();
  }
}
