import { Precision, instant } from '../timing/time.js';
import type { Fiber } from './fiber.js';
import type { FrameWait } from './frame_wait.js';
import { TimerQueue } from './queue.js';
import type { Runtime } from './runtime.js';
import type { Writable } from './writable.js';

/** Writes what is playing on a timebase. The scheduler knows no more of values than this. */
export interface FrameWriter {
  /** Whether something that it writes depends on the frames before, so that a skip may not leave any out. */
  readonly needs_every_frame: boolean;
  write_values(): void;
  call_hooks(): void;
}

/** A line of time, with the timers, animations and frame waiters on it. A runtime has one, and each skip borrows another. */
export class Timebase {
  readonly timers = new TimerQueue<Pick<Fiber, 'clock' | 'wake'>>();
  /** The fibers whose effect is a `FrameWait`. */
  readonly pollers = new Set<Fiber>();
  private writer: FrameWriter | undefined = undefined;
  /** Having once held something else, the field keeps a boxed number, which all that start at an instant then share. */
  readonly now: number = undefined!;
  /** How many frames have begun. */
  readonly frame: number = 0;
  /** The place in line of the timer that is running. */
  readonly current_order: number = 0;
  /** Whether values have been written since time last moved. */
  readonly is_written: boolean = false;

  constructor(
    readonly runtime: Runtime,
    now: number,
  ) {
    (this as Writable<Timebase>).now = now;
  }

  get is_paused(): boolean {
    return this.runtime.paused && this.runtime.timebase === this;
  }

  get needs_every_frame(): boolean {
    return this.pollers.size > 0 || !!this.writer?.needs_every_frame;
  }

  /** Whether another timer is due at this instant. */
  get is_crowded(): boolean {
    return this.timers.first_by(instant(this.now)) >= 0;
  }

  /** Its writer, which is made when it is first needed. */
  use_writer<W extends FrameWriter>(Writer: new (timebase: Timebase) => W): W {
    return (this.writer ??= new Writer(this)) as W;
  }

  /** When the next timer is due, or `Infinity` if that is after `end`. */
  next_time(end: number): number {
    const slot = this.first_by(end);
    return slot < 0 ? Infinity : this.timers.item_at(slot).clock.base_time(this.timers.time_at(slot));
  }

  /** Runs the next timer, unless it is due after `end`. Returns whether it did. */
  run_timer(end: number): boolean {
    const slot = this.first_by(end);
    if (slot < 0) return false;
    const { timers } = this;
    const fiber = timers.item_at(slot);
    this.advance(fiber.clock.base_time(timers.time_at(slot)));
    (this as Writable<Timebase>).current_order = timers.order_at(slot);
    timers.clear(slot);
    fiber.wake();
    return true;
  }

  private first_by(end: number): number {
    return this.timers.first_by((end + Precision.SLACK) * Precision.INSTANTS);
  }

  /** Time never goes back. */
  advance(time: number): void {
    if (time > this.now) (this as Writable<Timebase>).now = time;
    (this as Writable<Timebase>).is_written = false;
  }

  /** Writes every value that is playing, and then calls the hooks that follow a write. */
  write(): void {
    this.writer?.write_values();
    (this as Writable<Timebase>).is_written = true;
    this.writer?.call_hooks();
  }

  begin_frame(): void {
    (this as Writable<Timebase>).frame++;
  }

  /** Resumes those that wait for a frame. */
  poll(): void {
    if (!this.pollers.size) return;
    for (const { effect } of this.pollers) {
      if (this.is_paused) return;
      (effect as FrameWait | undefined)?.poll();
      this.runtime.skips.resume();
    }
  }
}
