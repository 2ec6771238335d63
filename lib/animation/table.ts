import type { FrameWriter, Timebase } from '../scheduler/timebase.js';
import { Rows } from '../speed/rows.js';
import { USES_ROWS } from '../speed/switches.js';
import type { Animation } from './animation.js';

let last_turn = 0;

/** Some animations, in the order started. */
class Roster {
  private readonly members = new Set<Animation>();
  /** Made afresh after a change, so that those who join during a pass wait for the next. */
  private list: Animation[] | undefined = undefined;

  get size(): number {
    return this.members.size;
  }

  /** Adds or removes one. */
  include(animation: Animation, is_member: boolean): void {
    const { size } = this.members;
    if (is_member) this.members.add(animation);
    else if (size > 0) this.members.delete(animation);
    if (this.members.size !== size) this.list = undefined;
  }

  in_order(): readonly Animation[] {
    return (this.list ??= Array.from(this.members).sort((one, other) => one.turn - other.turn));
  }
}

/** Writes everything that is playing on a timebase, once a frame, and then calls the `on_step` hooks. */
export class Table implements FrameWriter {
  /** Writes most steady animations without a look at them. That is only for speed. */
  private readonly rows: Rows | undefined;
  /** The steady animations that write themselves, and all the others. Those come last, since they may read the rest's values. */
  private readonly steady = new Roster();
  private readonly unsteady = new Roster();
  private readonly hooked = new Roster();
  private readonly stateful = new Roster();
  private caught_up = NaN;

  constructor(private readonly timebase: Timebase) {
    this.rows = USES_ROWS ? new Rows(timebase) : undefined;
  }

  static of(timebase: Timebase): Table {
    return timebase.use_writer(Table);
  }

  get needs_every_frame(): boolean {
    return this.stateful.size > 0;
  }

  /** Adds an animation, or adds it again after a change. It then keeps its place in the order started. */
  add(animation: Animation): void {
    const { table } = animation;
    if (table === undefined) animation.turn = last_turn = (last_turn + 1) % 2 ** 30;
    else if (table !== this) table.remove(animation);
    animation.table = this;
    const plays = !animation.fiber.clock.held;
    if (animation.options.on_step !== undefined) this.hooked.include(animation, plays);
    if (animation.is_steady)
      this.steady.include(animation, !(animation.suits_rows && this.rows?.lay(animation)) && plays);
    else {
      this.unsteady.include(animation, plays);
      this.stateful.include(animation, plays && animation.needs_every_frame);
    }
  }

  remove(animation: Animation): void {
    animation.table = undefined;
    if (animation.options.on_step !== undefined) this.hooked.include(animation, false);
    if (animation.sheet !== undefined) animation.sheet.remove(animation);
    else for (const roster of [this.steady, this.unsteady, this.stateful]) roster.include(animation, false);
  }

  /** Has an animation whose channels have changed write its next frame itself, even one under way. It gets new rows after that. */
  hand_back(animation: Animation): void {
    if (animation.sheet === undefined) return;
    animation.sheet.remove(animation);
    this.steady.include(animation, true);
  }

  write_values(): void {
    this.write_steady();
    this.each(this.unsteady, write);
  }

  /** Writes the steady values at an instant between two frames, for a function target that is about to read them. */
  catch_up(): void {
    const { now } = this.timebase;
    if (now !== this.caught_up) this.write_steady();
    this.caught_up = now;
  }

  private write_steady(): void {
    this.rows?.write();
    this.each(this.steady, write_and_lay);
  }

  call_hooks(): void {
    this.each(this.hooked, call_on_step);
  }

  private each(roster: Roster, action: (animation: Animation, timebase: Timebase) => void): void {
    if (roster.size === 0) return;
    for (const animation of roster.in_order()) {
      try {
        // An earlier one's code may have ended it, or paused it.
        if (animation.table === this && !animation.fiber.clock.held) action(animation, this.timebase);
      } catch (error) {
        animation.fail(error);
      }
    }
  }
}

const write = (animation: Animation): void => animation.write_frame();

function write_and_lay(animation: Animation): void {
  animation.write_frame();
  animation.remount();
}

function call_on_step(animation: Animation, timebase: Timebase): void {
  if (!timebase.is_paused) animation.call_on_step();
}
