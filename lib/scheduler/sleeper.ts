import { instant } from '../timing/time.js';
import type { Clock, ClockSettings } from './clock.js';
import { FiberNode, Flag } from './fiber_node.js';
import type { Timebase } from './timebase.js';
import type { Writable } from './writable.js';

/** Puts a final write ahead of every other timer at its instant, while keeping their own order. */
const FIRST = 2 ** 52;

/** Numbers timers, so that those at one instant keep the order in which they were set. */
const orders = { last: 0 };

/** A fiber's dealings with time: its one timer, and the clock that it shares until it needs one of its own. */
export abstract class Sleeper extends FiberNode {
  /** Its slot in the timer queue, or -1. */
  abstract timer: number;

  /** Its timer is due, and has been cleared. */
  abstract wake(): void;

  /** Its clock's settings, if it has a clock of its own. */
  get settings(): ClockSettings | undefined {
    return this.flags & Flag.OWN_CLOCK ? this.clock.settings : undefined;
  }

  /** Sleeps until a time on its clock, then wakes its effect. */
  sleep(due: number, is_final_write = false): void {
    this.set_timer(due, ++orders.last - (is_final_write ? FIRST : 0));
  }

  /** As `sleep`, with a given place among the timers of that instant. */
  set_timer(due: number, order: number): void {
    const { clock } = this;
    if (this.timer >= 0) this.clear_timer();
    if (due < Infinity) this.timer = clock.timebase.timers.set(this, instant(clock.base_time(due)), order, due);
  }

  protected clear_timer(): void {
    if (this.timer >= 0) this.clock.timebase.timers.clear(this.timer);
    this.timer = -1;
  }

  /** After a final write: if anything else should come first, goes back in line and returns true. */
  give_way(): boolean {
    const { clock } = this;
    const { timebase } = clock;
    if (!(timebase.is_crowded || clock.held || timebase.is_paused)) return false;
    this.set_timer(clock.now(), timebase.current_order + FIRST);
    return true;
  }

  /** Gives it a clock of its own, changes that, and carries all that runs on it across. */
  set_clock(changes: Partial<ClockSettings>): void {
    const { scope } = this.clock;
    if (!(this.flags & Flag.OWN_CLOCK)) (this as Writable<Sleeper>).clock = this.clock.branch(scope, this.clock.now());
    this.flags |= Flag.OWN_CLOCK;
    this.clock.set(changes);
    this.follow_clock((this.parent ?? scope).clock, this.clock.timebase);
  }

  /** Follows a change of the clock above it, which ran on the timebase `left` until then. */
  follow_clock(above: Clock, left: Timebase): void {
    if (this.flags & Flag.OWN_CLOCK) {
      left = this.clock.timebase;
      this.clock.follow(above);
    } else (this as Writable<Sleeper>).clock = above;
    if (this.timer >= 0) {
      const due = left.timers.time_at(this.timer);
      const order = left.timers.order_at(this.timer);
      left.timers.clear(this.timer);
      this.timer = -1;
      this.set_timer(due, order);
    }
    this.effect?.retime?.(left);
    for (let child = this.first_child; child; child = child.next_sibling) child.follow_clock(this.clock, left);
  }
}

/** The seconds until a fiber's timer is due, if it has one. */
export const time_left = ({ timer, clock }: Sleeper): number | undefined =>
  timer < 0 ? undefined : Math.max(clock.timebase.timers.time_at(timer) - clock.now(), 0);
