import { refuse, show } from '../errors.js';
import { Precision, after } from '../timing/time.js';
import { Clock } from './clock.js';
import type { Effect } from './effect.js';
import type { Fiber } from './fiber.js';
import { WatchedOwners } from './owners.js';
import { Scope } from './scope.js';
import { Skips } from './skip.js';
import type { SchedulerOptions } from './task.js';
import { Timebase } from './timebase.js';
import type { Writable } from './writable.js';

/** What the code that writes values needs to be told. The scheduler knows no more of it than this. */
export interface ValueLayer {
  /** A tick or a skip is about to move time. */
  before_time_moves(): void;
  /** A script is about to start, and may read any value. */
  before_script(): void;
  /** The outermost call into the runtime is about to return to the game. */
  before_return(): void;
  /** Lets go of the objects that no longer have any animation. */
  sweep(): void;
}

/** What `cotween/replay` needs to be told. A runtime has none until a scene is recorded in it. */
export interface Recorder {
  readonly is_replaying: boolean;
  /** A wait has begun that the outside world may end, or that has a skip rule. It throws if a scene may not wait so. */
  meet(effect: Effect): void;
  /** One of a task's controls is about to act. */
  control(fiber: Fiber, kind: 'skip' | 'pause' | 'resume' | 'speed' | 'cancel', amount?: number): void;
  /** Whether `inner` is in the body of a recorded `ask` below `outer`, which then answers for it to a skip. */
  hides(inner: Fiber, outer: Fiber): boolean;
  /** A scheduler's time, if the script of one of its scenes is what reads it. */
  time_of(scope: Scope): number | undefined;
  /** The outermost call into the runtime is over. */
  after_call(): void;
}

/** Well inside every engine's call stack. */
const MOST_NESTED_STARTS = 200;
const TICKS_PER_SWEEP = 60;
/** About 31 years. Much later than this, a number is too coarse to tell a microsecond. */
const LATEST = 1e9;

/** What a scheduler shares with its children, and their tick. A coroutine that is stepped by hand gets one of its own. */
export class Runtime {
  readonly timebase = new Timebase(this, 0);
  readonly scope = new Scope(this, undefined, (scope) => new Clock(scope, this.timebase, true));
  readonly skips = new Skips(this);
  readonly owners = new WatchedOwners();
  /** The root scheduler's two settings. They act on the tick, and so need no clock. */
  paused = false;
  speed = 1;
  recorder: Recorder | undefined = undefined;
  private values: ValueLayer | undefined = undefined;
  /** Waits that the outside world has answered since the last tick began. */
  private answered: Effect[] = [];
  /** How often `tick` has been called, and how many of those let no time pass. */
  readonly ticks: number = 0;
  readonly idle_ticks: number = 0;
  private readonly next_tick_calls: (() => void)[] = [];
  /** The fiber whose code is running. */
  readonly active: Fiber | undefined = undefined;
  /** The sum of all ticks. The timebase differs from it when a tick has ended on a timer near by. */
  private elapsed = 0;
  /** Resumes are counted afresh, against the runaway limit, whenever this changes. */
  readonly epoch: number = 0;
  /** How many calls of `control`, and how many starts, are on the stack. */
  private depth = 0;
  private starts = 0;
  private has_overflowed = false;

  /** @param host The runtime whose cancelled script has started this one's coroutine, from a `finally` block. */
  constructor(
    readonly options: SchedulerOptions,
    readonly host?: Runtime,
  ) {}

  /** Its value layer, which is made when it is first needed. */
  use_values<L extends ValueLayer>(Layer: new (runtime: Runtime) => L): L {
    return (this.values ??= new Layer(this)) as L;
  }

  /** Makes a fiber the active one, and returns the one that was. */
  activate(fiber: Fiber | undefined): Fiber | undefined {
    const { active } = this;
    (this as Writable<Runtime>).active = fiber;
    return active;
  }

  /** Whether the code that is running is being fast-forwarded or replayed. */
  get is_skipping(): boolean {
    return this.skips.covers(this.active) || !!this.recorder?.is_replaying || !!this.host?.is_skipping;
  }

  next_epoch(): void {
    (this as Writable<Runtime>).epoch = (this.epoch + 1) & 0x3fffffff;
  }

  /** Counts a start that is on the stack. Returns the limit if that has been passed, and otherwise 0. */
  enter_start(): number {
    // Once past the limit it stays past until the outermost start returns, or starting twice would go on for ever.
    if (++this.starts > MOST_NESTED_STARTS) this.has_overflowed = true;
    return this.has_overflowed ? MOST_NESTED_STARTS : 0;
  }

  leave_start(): void {
    if (!--this.starts) this.has_overflowed = false;
  }

  /** Runs something that a user asked for, and that may run their scripts. */
  control<A, R, B = undefined>(action: (first: A, second: B) => R, first: A, second?: B): R {
    this.enter();
    try {
      return action(first, second as B);
    } finally {
      this.leave();
    }
  }

  /** The two halves of `control`. */
  enter(): void {
    if (!this.depth++) this.next_epoch();
  }

  leave(): void {
    if (this.depth === 1) {
      this.skips.resume();
      this.values?.before_return();
      (this as Writable<Runtime>).active = undefined;
    }
    if (!--this.depth) this.recorder?.after_call();
  }

  /** Has a wait woken at the start of the next tick. */
  answer(effect: Effect): void {
    this.answered.push(effect);
  }

  /** Calls a function once there have been more than some ticks: now, or as the next begins. It must run no user's code. */
  call_after_tick(ticks: number, action: () => void): void {
    if (this.ticks > ticks) action();
    else this.next_tick_calls.push(action);
  }

  /** Tells the value layer that time is about to move. */
  prepare_values(): void {
    this.values?.before_time_moves();
  }

  /** Tells the value layer that a script is about to start. */
  before_script(): void {
    this.values?.before_script();
  }

  tick(dt: number): void {
    if (this.depth) refuse('tick', 'called from inside a tick, a script or a hook; call it from the game loop only');
    if (!this.paused && this.elapsed + dt * this.speed > LATEST) {
      refuse('tick', `a dt of ${dt} would take the time past 1e9 s; pass the seconds since the last tick`, RangeError);
    }
    if (++(this as Writable<Runtime>).ticks % TICKS_PER_SWEEP === 0) {
      this.values?.sweep();
      for (const scope of this.scope.family()) scope.sweep();
    }
    if (this.next_tick_calls.length) for (const action of this.next_tick_calls.splice(0)) action();
    if (this.paused) (this as Writable<Runtime>).idle_ticks++;
    else this.control(Runtime.run_tick, this, dt);
  }

  private static run_tick(this: void, runtime: Runtime, dt: number): void {
    const { timebase, answered } = runtime;
    const { now } = timebase;
    timebase.begin_frame();
    runtime.prepare_values();
    if (answered.length) {
      runtime.answered = [];
      for (const { fiber, is_running } of answered) if (is_running) fiber.sleep(fiber.clock.now());
    }
    runtime.run_timers(dt);
    if (timebase.now === now) (runtime as Writable<Runtime>).idle_ticks++;
    runtime.owners.check(runtime.scope);
    timebase.write();
    runtime.skips.resume();
    timebase.poll();
  }

  /** Moves time on by `dt`, one timer after another. A hook that changes the speed changes what is left of the tick. */
  private run_timers(dt: number): void {
    const { timebase } = this;
    let speed = this.speed;
    let end = after(this.elapsed, dt * speed);
    let reach = end;
    let last_timer = -Infinity;
    while (!this.paused && timebase.run_timer(reach)) {
      last_timer = timebase.now;
      this.skips.resume();
      if (this.speed === speed) continue;
      // What is left is negative after a timer just past the end, and the next tick makes up for that.
      if (speed) dt = (end - timebase.now) / speed;
      end = after(timebase.now, dt * (speed = this.speed));
      reach = Math.max(end, timebase.now);
    }
    this.elapsed = this.paused ? timebase.now : end;
    timebase.advance(this.paused || last_timer > end - Precision.SLACK ? timebase.now : end);
  }

  report(error: unknown, task: Fiber): void {
    try {
      if (this.options.on_error) this.options.on_error(error, task);
      else console.error(error, ...(task.name ? [`\nin task ${show(task.name)}`] : []));
    } catch (second) {
      // An exception that escaped the tick would stop the game's loop.
      console.error(second, error);
    }
  }
}
