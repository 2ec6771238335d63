import { Precision } from '../timing/time.js';
import { in_writing_order } from './aliases.js';
import type { Entry } from './entry.js';
import type { Lane, Segment } from './lane.js';
import type { LaneWriter } from './lane_writer.js';
import { SortedList } from './sorted_list.js';

/** Knows which lanes can differ from what was last written, so that the cost of a write goes by what is moving. */
export class Changes {
  /** The time of the last write. */
  private time = 0;
  /** The times at which a lane starts or stops moving. */
  private readonly boundaries = new SortedList<Lane>();
  /** A queue. It keeps its length, and its head is a field, since a setter may write the timeline again. */
  private readonly due: Lane[] = [];
  private head = 0;
  private tail = 0;
  private readonly moving: Lane[] = [];
  private moving_count = 0;

  constructor(private readonly lanes: readonly Lane[]) {}

  add(entry: Entry, lane: Lane): void {
    this.boundaries.add(entry.claim, lane);
    if (entry.end > entry.claim && entry.end < Infinity) this.boundaries.add(entry.end, lane);
  }

  /** Has the next write include a lane. */
  mark(lane: Lane): void {
    // Aliases are written together, in the turn of the first.
    const first = lane.aliases ? lane.aliases[0] : lane;
    if (first.is_due) return;
    first.is_due = true;
    this.due[this.tail++] = first;
  }

  mark_all(): void {
    for (const lane of this.lanes) this.mark(lane);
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
    let left = this.lanes.length;
    if (this.tail - this.head >= left) return;
    for (let item = this.boundaries.first_from(earliest); item && item.time <= latest; item = item.next) {
      // After a long jump it is quicker to write everything than to find out what has changed.
      if (!left--) return this.mark_all();
      this.mark(item.value);
    }
  }

  /** Writes the lanes that are marked, and those that can differ between the last time and this one. */
  write(time: number, writer: LaneWriter): void {
    if (time !== this.time) this.move_to(time);
    try {
      while (this.head < this.tail) {
        const lane = this.due[this.head++];
        lane.is_due = false;
        if (lane.aliases) this.write_aliases(lane.aliases, writer);
        else this.write_lane(lane, lane.segment_at(this.time), writer);
      }
      this.head = this.tail = 0;
    } finally {
      writer.finish();
    }
  }

  private write_aliases(aliases: readonly Lane[], writer: LaneWriter): void {
    const order = in_writing_order(aliases, (lane) => lane.segment_at(this.time));
    for (const { lane, segment } of order) {
      this.write_lane(lane, segment, writer);
      if (!segment) writer.restore_overlapped(lane);
    }
  }

  private write_lane(lane: Lane, segment: Segment | undefined, writer: LaneWriter): void {
    const { time } = this;
    if (!lane.is_listed && segment && time < (segment.sum ?? segment.entry).end) {
      lane.is_listed = true;
      this.moving[this.moving_count++] = lane;
    }
    writer.write(lane, lane.value_in(segment, time));
  }
}
