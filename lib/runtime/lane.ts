import { INSTANTS, SLACK, instant } from '../timing/time.js';
import type { Engine } from './engine.js';
import type { Fiber } from './fiber.js';
import { Queue } from './queue.js';
import { Table } from './table.js';

/** A line of time, with what sleeps, plays and polls on it. A scheduler has one, and each skip borrows another. */
export class Lane {
  readonly queue = new Queue<Fiber>();
  readonly table = new Table();
  /** Fibers that wait for a frame. */
  readonly pollers = new Set<Fiber>();
  /** Counts frames, so that a poller can tell whether it arrived during this one. */
  frame = 0;
  /** Resumes are counted afresh, against the runaway limit, whenever this changes. */
  epoch = 0;
  /** The place in line of the event that is running. */
  order = 0;
  /** Set when something begins that a skip has to look at. */
  unsettled = true;

  /** Having once held something else, the field keeps a boxed number, which all that start at an instant then share. */
  now: number = undefined!;

  constructor(
    readonly engine: Engine,
    now: number,
  ) {
    this.now = now;
  }

  /** Runs the next event, unless it comes after `end`. Returns whether it did. */
  run_event(end: number): boolean {
    const { queue } = this;
    const fiber = queue.first_by((end + SLACK) * INSTANTS);
    if (!fiber) return false;
    const time = fiber.clock.lane_time(queue.due_of(fiber));
    if (time > this.now) this.now = time;
    this.table.is_fresh = false;
    this.order = queue.order_of(fiber);
    queue.delete(fiber);
    fiber.run(true);
    return true;
  }

  /** Whether another event shares this instant. */
  get is_crowded(): boolean {
    return this.queue.first_by(instant(this.now)) !== undefined;
  }

  poll(): void {
    for (const fiber of this.pollers) {
      if (this.is_paused) return;
      fiber.poll();
      this.engine.resume_skips();
    }
  }

  get is_paused(): boolean {
    return this.engine.paused && this.engine.lane === this;
  }
}
