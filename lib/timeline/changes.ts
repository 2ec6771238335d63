import { Precision } from '../timing/time.js';
import { in_writing_order } from './aliases.js';
import type { Lane } from './lane.js';
import type { LaneWriter } from './lane_writer.js';
import type { EntryChannel } from './laying.js';
import type { Segment } from './segment.js';
import { Schedule } from './sorted.js';

/** Knows which lanes can differ from what was last written, so that the cost of a write goes by what is moving. */
export class Changes {
  /** The time of the last write. */
  private time = 0;
  /** The times at which some lanes start or stop moving. */
  private boundaries = new Schedule<readonly EntryChannel[]>();
  /** A queue. It keeps its length, and its head is a field, since a setter may write the timeline again. */
  private readonly due: Lane[] = [];
  private head = 0;
  private tail = 0;
  /** While every lane is to be written, in place of the queue, the index of the next. Otherwise -1. */
  private next_lane = -1;
  private readonly moving: Lane[] = [];
  private moving_count = 0;

  constructor(private readonly lanes: readonly Lane[]) {}

  /** Every lane is about to be laid again. */
  clear(): void {
    this.boundaries = new Schedule();
    this.mark_all();
  }

  /** An entry has been laid. In a fold it has a segment of its own in a lane only if it is the first there. */
  add(entry_channels: readonly EntryChannel[], turn: number): void {
    let laid: Segment | undefined;
    for (const { lane } of entry_channels) {
      this.mark(lane);
      if (lane.last!.turn === turn) laid = lane.last;
    }
    if (laid === undefined) return;
    this.boundaries.add(laid.claim, entry_channels);
    if (laid.end > laid.claim && laid.end < Infinity) this.boundaries.add(laid.end, entry_channels);
  }

  /** Has the next write include a lane. */
  private mark(lane: Lane): void {
    if (this.next_lane === 0) return;
    // Aliases are written together, in the turn of the first.
    const first = lane.aliases === undefined ? lane : lane.aliases[0];
    if (first.is_due) return;
    first.is_due = true;
    this.due[this.tail++] = first;
  }

  mark_all(): void {
    while (this.head < this.tail) this.due[this.head++].is_due = false;
    this.next_lane = 0;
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
    if (this.next_lane === 0) return;
    const { boundaries } = this;
    const first = boundaries.count_until(earliest);
    const end = boundaries.count_until(latest);
    // After a long jump it is quicker to write everything than to find out what has changed.
    if (end - first > this.lanes.length) return this.mark_all();
    for (let index = first; index < end; index++) for (const { lane } of boundaries.values[index]) this.mark(lane);
  }

  /** The next lane to write. */
  private shift(): Lane | undefined {
    const { lanes } = this;
    while (this.next_lane >= 0 && this.next_lane < lanes.length) {
      const lane = lanes[this.next_lane++];
      if (lane.aliases === undefined || lane.aliases[0] === lane) return lane;
    }
    this.next_lane = -1;
    if (this.head === this.tail) return void (this.head = this.tail = 0);
    const lane = this.due[this.head++];
    lane.is_due = false;
    return lane;
  }

  /** Writes the lanes that are marked, and those that can differ between the last time and this one. */
  write(time: number, writer: LaneWriter): void {
    if (time !== this.time) this.move_to(time);
    let setters: Lane[] | undefined;
    try {
      for (let lane; (lane = this.shift()) !== undefined;) {
        if (lane.aliases !== undefined) this.write_aliases(lane.aliases, writer);
        else if (lane.is_a_setter) (setters ??= []).push(lane);
        else if (this.time >= lane.rests_from) writer.write(lane, lane.final_value);
        else this.write_lane(lane, lane.segment_at(this.time), writer);
      }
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
