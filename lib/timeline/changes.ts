import { Precision } from '../timing/time.js';
import { in_writing_order } from './aliases.js';
import type { Lane } from './lane.js';
import type { LaneWriter } from './lane_writer.js';
import type { Segment } from './segment.js';
import { Schedule } from './sorted.js';

/** Knows which lanes can differ from what was last written, so that the cost of a write goes by what is moving. */
export class Changes {
  /** The time of the last write. */
  private time = 0;
  /** The times at which a lane starts or stops moving. */
  private boundaries = new Schedule<Lane>();
  /** A queue. It keeps its length, and its head is a field, since a setter may write the timeline again. */
  private readonly due: Lane[] = [];
  private head = 0;
  private tail = 0;
  private readonly moving: Lane[] = [];
  private moving_count = 0;

  constructor(private readonly lanes: readonly Lane[]) {}

  /** Every lane is about to be laid again. */
  clear(): void {
    this.boundaries = new Schedule();
    this.mark_all();
  }

  /** An entry has been laid in a lane. It has no segment of its own there if it is a fold's, and not the first. */
  add(lane: Lane, turn: number): void {
    const segment = lane.segments.at(-1)!;
    this.mark(lane);
    if (segment.turn !== turn) return;
    const { claim, end } = segment;
    this.boundaries.add(claim, lane);
    if (end > claim && end < Infinity) this.boundaries.add(end, lane);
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
    const { lanes, boundaries } = this;
    if (this.tail - this.head >= lanes.length) return;
    const [first, end] = [boundaries.count_until(earliest), boundaries.count_until(latest)];
    // After a long jump it is quicker to write everything than to find out what has changed.
    if (end - first > lanes.length) this.mark_all();
    else for (let index = first; index < end; index++) this.mark(boundaries.values[index]);
  }

  /** Writes the lanes that are marked, and those that can differ between the last time and this one. */
  write(time: number, writer: LaneWriter): void {
    if (time !== this.time) this.move_to(time);
    let setters: Lane[] | undefined;
    try {
      while (this.head < this.tail) {
        const lane = this.due[this.head++];
        lane.is_due = false;
        if (lane.aliases) this.write_aliases(lane.aliases, writer);
        else if (lane.is_a_setter) (setters ??= []).push(lane);
        else this.write_lane(lane, lane.segment_at(this.time), writer);
      }
      this.head = this.tail = 0;
      if (setters) this.call_setters(setters, writer);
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

  /**
   * Two functions of `tween_value` may set one thing. So those that the playhead has gone back past are undone first, from
   * the last, and then those that have begun are called in the order begun.
   */
  private call_setters(lanes: readonly Lane[], writer: LaneWriter): void {
    const { time } = this;
    const turns = lanes.map((lane) => {
      const segment = lane.segment_at(time);
      return { lane, segment, turn: segment?.showing_at(time)?.turn ?? -lane.index - 1 };
    });
    for (const { lane, segment, turn } of turns.sort((one, other) => one.turn - other.turn)) {
      if (turn > 0 || lane.has_begun) this.write_lane(lane, segment, writer);
      else this.note_motion(lane, segment);
      lane.has_begun = turn > 0;
    }
  }

  private write_lane(lane: Lane, segment: Segment | undefined, writer: LaneWriter): void {
    this.note_motion(lane, segment);
    writer.write(lane, lane.value_in(segment, this.time));
  }

  private note_motion(lane: Lane, segment: Segment | undefined): void {
    if (lane.is_listed || segment === undefined || this.time >= (segment.sum ?? segment).end) return;
    lane.is_listed = true;
    this.moving[this.moving_count++] = lane;
  }
}
