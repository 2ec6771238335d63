import { Precision } from '../timing/time.js';
import { write_aliases, type SetWriter } from './aliases.js';
import type { ChannelSet } from './channel.js';
import type { Entry } from './entry.js';
import { SortedList } from './sorted_list.js';

/** Knows which sets can differ from what was last written, so that the cost of a write goes by what is moving. */
export class Changes {
  /** The time of the last write. */
  private time = 0;
  /** The times at which a set starts or stops moving. */
  private readonly boundaries = new SortedList<ChannelSet>();
  /** A queue. It keeps its length, and its head is a field, since a setter may write the timeline again. */
  private readonly due: ChannelSet[] = [];
  private head = 0;
  private tail = 0;
  private readonly moving: ChannelSet[] = [];
  private moving_count = 0;

  constructor(private readonly sets: readonly ChannelSet[]) {}

  add(entry: Entry, set: ChannelSet): void {
    this.boundaries.add(entry.claim, set);
    if (entry.end > entry.claim && entry.end < Infinity) this.boundaries.add(entry.end, set);
  }

  /** Has the next write include a set. */
  mark(set: ChannelSet): void {
    // Aliases are written together, in the turn of the first.
    const first = set.aliases ? set.aliases[0] : set;
    if (first.is_due) return;
    first.is_due = true;
    this.due[this.tail++] = first;
  }

  mark_all(): void {
    for (const set of this.sets) this.mark(set);
  }

  private move_to(time: number): void {
    for (let index = 0; index < this.moving_count; index++) {
      this.moving[index].is_listed = false;
      this.mark(this.moving[index]);
    }
    this.moving_count = 0;
    const earliest = Math.min(time, this.time) - 2 * Precision.SLACK;
    const latest = Math.max(time, this.time) + 2 * Precision.SLACK;
    this.time = time;
    let left = this.sets.length;
    if (this.tail - this.head >= left) return;
    for (let item = this.boundaries.first_from(earliest); item && item.time <= latest; item = item.next) {
      // After a long jump it is quicker to write everything than to find out what has changed.
      if (!left--) return this.mark_all();
      this.mark(item.value);
    }
  }

  /** Writes the sets that are marked, and those that can differ between the last time and this one. */
  write(time: number, writer: SetWriter): void {
    if (time !== this.time) this.move_to(time);
    while (this.head < this.tail) {
      const set = this.due[this.head++];
      set.is_due = false;
      if (set.aliases) this.write_together(set.aliases, writer);
      else {
        set.is_moving = false;
        writer.write_set(set, set, this.time);
        if (set.is_moving) this.list(set);
      }
    }
    this.head = this.tail = 0;
  }

  private write_together(aliases: readonly ChannelSet[], writer: SetWriter): void {
    const { time } = this;
    for (const set of aliases) set.is_moving = false;
    write_aliases(aliases, (channel) => channel.segment_at(time), time, writer);
    for (const set of aliases) if (set.is_moving) this.list(set);
  }

  private list(set: ChannelSet): void {
    if (set.is_listed) return;
    set.is_listed = true;
    this.moving[this.moving_count++] = set;
  }
}
