import { check_amount, show } from '../errors.js';
import { instant, tidy } from '../timing/time.js';
import type { Clock, ClockSettings } from './clock.js';
import { Effect, State, Thrown, type Coroutine } from './effect.js';
import type { Runtime } from './runtime.js';
import type { Owner } from './owners.js';
import { close_script, effect_for, resume } from './script.js';
import type { FinalState, Task, TaskState } from './task.js';
import type { Timebase } from './timebase.js';
import { TreeNode } from './tree.js';
import type { Writable } from './writable.js';

/** What a fiber is to whoever started it. */
export const enum Role {
  /** A task from `start`, or a fork. */
  TASK = 0,
  /** It runs one member of the group that its parent waits for. */
  BRANCH = 1,
  /** A branch that does not hold up a skip. */
  TRIGGER = BRANCH | 2,
  /** A task whose error goes to its caller, in place of `on_error`. */
  AWAITED = 4,
  /** It runs a coroutine that is stepped by hand. */
  STEPPED = AWAITED | 8,
}

const enum Flag {
  ROLE = 15,
  DONE = 1 << 4,
  CANCELLED = 1 << 5,
  FAILED = 1 << 6,
  ENDED = DONE | CANCELLED | FAILED,
  /** Its owner is dead, so nothing more may be written. */
  ORPHANED = 1 << 7,
  /** It is in its run loop, somewhere on the call stack. */
  BUSY = 1 << 8,
  /** Its generator is on the call stack, and so can be neither resumed nor closed. */
  EXECUTING = 1 << 9,
  /** Its effect is making a last write, which may run a user's setter. */
  HALTING = 1 << 10,
  UNWOUND = 1 << 11,
  OWN_CLOCK = 1 << 12,
  /** The bits from here up count its ancestors. */
  DEPTH = 1 << 13,
}

const MOST_RESUMES = 1_000_000;
/** Ending a branch goes up through its ancestors, and this many are well inside every engine's call stack. */
const MOST_ANCESTORS = 500;
/** Puts a final write ahead of every other timer at its instant, while keeping their own order. */
const FIRST = 2 ** 52;

/** Numbers timers, so that those at one instant keep the order in which they were set. */
const orders = { last: 0 };

/** What most fibers never need, kept off them so that they stay small. */
class Extras {
  name = '';
  /** Called when the fiber ends. */
  watchers: Set<() => void> | undefined = undefined;
  finished: Promise<FinalState> | undefined = undefined;
  /** A fork's error, kept until the running script next suspends. */
  pending: Thrown | undefined = undefined;

  close(): void {
    const { watchers } = this;
    this.watchers = undefined;
    if (watchers) for (const watcher of watchers) watcher();
  }
}

/**
 * One thread of a script: a task, a fork, or a branch of an `all` or a `race`. It runs its coroutine from one effect to the
 * next. A library coroutine needs no script around it: it is then the fiber's only effect.
 */
export class Fiber<T = unknown> extends TreeNode<Fiber> implements Task<T> {
  private flags: number;
  private script: Coroutine | undefined = undefined;
  private awaited: Effect | undefined = undefined;
  /** Its slot in the timer queue, or -1. */
  private timer = -1;
  private outcome: unknown = undefined;
  /** When it started, on its clock. Once it has ended, how long it ran. */
  private stamp: number = undefined!;
  /** How often it has been resumed in the runtime's `epoch`. */
  private resumes = 0;
  private epoch = 0;
  private extras: Extras | undefined = undefined;

  constructor(
    readonly clock: Clock,
    readonly parent: Fiber | undefined,
    readonly owner: Owner | undefined,
    role: Role,
  ) {
    super();
    this.flags = parent === undefined ? role : role + (parent.flags & -Flag.DEPTH) + Flag.DEPTH;
    this.stamp = clock.now();
  }

  // The public face: see `Task`.

  get state(): TaskState {
    const { flags } = this;
    if (flags & Flag.ENDED) return flags & Flag.DONE ? 'done' : flags & Flag.FAILED ? 'failed' : 'cancelled';
    return this.settings?.paused ? 'paused' : 'running';
  }

  get result(): T | undefined {
    return this.flags & Flag.DONE ? (this.outcome as T) : undefined;
  }

  get error(): unknown {
    return this.flags & Flag.FAILED ? this.outcome : undefined;
  }

  get time(): number {
    return tidy(this.has_ended ? this.stamp : this.clock.now() - this.stamp);
  }

  get speed(): number {
    return this.settings?.speed ?? 1;
  }

  set speed(speed: number) {
    if (check_amount(speed, 'speed', 'task') === this.speed || this.has_ended) return;
    this.runtime.recorder?.control(this, 'speed', speed);
    this.set_clock({ speed });
  }

  get finished(): Promise<FinalState> {
    return (this.more().finished ??= new Promise((resolve) => this.watch(() => resolve(this.state as FinalState))));
  }

  pause(): void {
    if (this.state !== 'running') return;
    this.runtime.recorder?.control(this, 'pause');
    this.runtime.control(sample_all, this.family());
    if (!this.has_ended) this.set_clock({ paused: true });
  }

  resume(): void {
    if (this.state !== 'paused') return;
    this.runtime.recorder?.control(this, 'resume');
    this.set_clock({ paused: false });
  }

  cancel(): void {
    this.runtime.recorder?.control(this, 'cancel');
    this.runtime.control(Fiber.cancel, this);
  }

  private static cancel(this: void, fiber: Fiber): void {
    fiber.end(Flag.CANCELLED);
  }

  skip(seconds?: number): void {
    if (seconds !== undefined) check_amount(seconds, 'seconds', 'skip');
    this.runtime.recorder?.control(this, 'skip', seconds);
    this.runtime.control((fiber) => fiber.runtime.skips.begin(fiber, seconds), this);
  }

  /** With a tag of its own, Vue and its like do not wrap a task in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Task';
  }

  // What it is.

  get runtime(): Runtime {
    return this.clock.timebase.runtime;
  }

  get root(): Fiber {
    return this.parent?.root ?? this;
  }

  get role(): Role {
    return this.flags & Flag.ROLE;
  }

  get name(): string {
    return this.extras?.name ?? '';
  }

  set name(name: string) {
    if (name) this.more().name = name;
  }

  /** The effect that it is waiting for. */
  get effect(): Effect | undefined {
    return this.awaited?.is_running ? this.awaited : undefined;
  }

  get has_ended(): boolean {
    return (this.flags & Flag.ENDED) !== 0;
  }

  /** Whether it is running, being unwound or being interrupted, somewhere on the call stack. */
  get is_in_mid_step(): boolean {
    return !!(this.flags & (Flag.BUSY | Flag.ENDED)) || !this.awaited;
  }

  /** Whether it is a scheduler's task with no script, so that nothing comes after its effect. */
  get is_lone(): boolean {
    return this.parent === undefined && this.script === undefined && this.role !== Role.STEPPED;
  }

  /** Its clock's settings, if it has a clock of its own. */
  get settings(): ClockSettings | undefined {
    return this.flags & Flag.OWN_CLOCK ? this.clock.settings : undefined;
  }

  get has_script(): boolean {
    return this.script !== undefined;
  }

  get has_timer(): boolean {
    return this.timer >= 0;
  }

  /** Seconds until its timer is due. */
  get time_left(): number {
    return this.timer < 0 ? 0 : Math.max(this.clock.timebase.timers.time_at(this.timer) - this.clock.now(), 0);
  }

  /** It and all below it, each before its children. */
  family(): Fiber[] {
    return this.descendants([this]);
  }

  private more(): Extras {
    return (this.extras ??= new Extras());
  }

  /** Calls `watcher` when the fiber ends, or at once if it has. */
  watch(watcher: () => void): void {
    if (this.has_ended) watcher();
    else (this.more().watchers ??= new Set()).add(watcher);
  }

  unwatch(watcher: () => void): void {
    this.extras?.watchers?.delete(watcher);
  }

  // Time.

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

  private clear_timer(): void {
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
    if (!(this.flags & Flag.OWN_CLOCK)) (this as Writable<Fiber>).clock = this.clock.branch(scope, this.clock.now());
    this.flags |= Flag.OWN_CLOCK;
    this.clock.set(changes);
    this.follow_clock((this.parent ?? scope).clock, this.clock.timebase);
  }

  /** Follows a change of the clock above it, which ran on the timebase `left` until then. */
  follow_clock(above: Clock, left: Timebase): void {
    if (this.flags & Flag.OWN_CLOCK) {
      left = this.clock.timebase;
      this.clock.follow(above);
    } else (this as Writable<Fiber>).clock = above;
    if (this.timer >= 0) {
      const [due, order] = [left.timers.time_at(this.timer), left.timers.order_at(this.timer)];
      left.timers.clear(this.timer);
      this.timer = -1;
      this.set_timer(due, order);
    }
    this.effect?.retime?.(left);
    for (let child = this.first_child; child; child = child.next_sibling) child.follow_clock(this.clock, left);
  }

  // Running.

  /** Makes a fork or a branch. `launch` starts it. */
  child<C>(role: Role): Fiber<C> {
    return new Fiber<C>(this.clock, this, this.owner, role);
  }

  /** Runs a coroutine up to its first suspension. With none, the fiber is cancelled before it has begun. */
  launch(coroutine: Coroutine | Effect | undefined): void {
    (this.parent ?? this.clock.scope).append(this);
    if (coroutine === undefined) return this.end(Flag.CANCELLED);
    if (coroutine instanceof Effect) this.awaited = coroutine;
    else this.script = coroutine;
    this.runtime.control(Fiber.run_first, this);
  }

  private static run_first(this: void, fiber: Fiber): void {
    const { runtime } = fiber;
    const { active } = runtime;
    // It inherits the count of whoever started it, or two tasks could start each other for ever.
    if (active) {
      fiber.resumes = active.resumes;
      fiber.epoch = active.epoch;
    }
    const excess = runtime.enter_start();
    if (excess) fiber.run_away(`started tasks ${excess} deep`);
    else if (fiber.flags >= (MOST_ANCESTORS + 1) * Flag.DEPTH) fiber.run_away(`nested ${MOST_ANCESTORS} deep`);
    else if (fiber.spend()) fiber.run(false);
    runtime.leave_start();
  }

  /** Its timer is due, and has been cleared. */
  wake(): void {
    this.timer = -1;
    this.run(true);
  }

  /** Goes on now, or as soon as it is not paused. A fiber that is in its run loop goes on by itself. */
  proceed(): void {
    if (this.flags & Flag.BUSY) return;
    if (this.clock.held) this.sleep(this.clock.now());
    else this.run(true);
  }

  is_owner_alive(): boolean {
    return this.owner === undefined || this.owner.is_alive();
  }

  /** Cancels the task if its owner has died. */
  has_live_owner(): boolean {
    return this.owner === undefined || this.check_owner();
  }

  private check_owner(): boolean {
    try {
      if (this.is_owner_alive()) return true;
      this.root.end(Flag.CANCELLED | Flag.ORPHANED);
    } catch (error) {
      this.root.end(Flag.FAILED | Flag.ORPHANED, error);
    }
    return false;
  }

  /** Counts one resume against the runaway limit, and returns whether the fiber may go on. */
  spend(): boolean {
    const { epoch } = this.runtime;
    this.resumes = this.epoch === epoch ? this.resumes + 1 : 1;
    this.epoch = epoch;
    if (this.resumes >= MOST_RESUMES) this.run_away('was resumed 1,000,000 times in one call');
    return !this.has_ended && this.has_live_owner();
  }

  /** The whole task fails, since a script that caught the error would only run away again. */
  private run_away(what: string): void {
    const { root } = this;
    const message = `runaway task ${show(root.name || 'unnamed')} ${what}; use a loop, and give each round some time`;
    root.end(Flag.FAILED, new RangeError(message));
  }

  /** Goes from one effect to the next, until one of them has to wait. `waking` first wakes the one that is waiting. */
  private run(waking: boolean): void {
    const { runtime } = this;
    const caller = runtime.activate(this);
    this.flags |= Flag.BUSY;
    for (let is_due = waking; ; is_due = false) {
      const effect = this.awaited;
      const stage = effect === undefined ? State.CLOSED : effect.stage;
      if (stage > State.RUNNING) {
        if (this.has_ended || !this.spend()) break;
        this.step(effect);
      } else if ((stage === State.RUNNING && is_due === false) || !this.has_live_owner()) break;
      else this.drive(effect!);
    }
    this.flags &= ~Flag.BUSY;
    runtime.activate(caller);
    runtime.skips.notice(this);
  }

  private drive(effect: Effect): void {
    try {
      if (effect.is_running) effect.wake();
      else if (effect.stage < State.RUNNING) effect.start(this);
    } catch (error) {
      effect.fail(error);
    }
  }

  /** Hands the script what it waited for, and takes its next effect. */
  private step(waited: Effect | undefined): void {
    const { script } = this;
    this.awaited = undefined;
    this.clear_timer();
    if (script === undefined) {
      const ending = waited!.stage === State.THREW ? Flag.FAILED : Flag.DONE;
      waited!.close();
      return this.end(ending, waited!.result);
    }
    let ending = 0;
    let value: unknown;
    this.flags |= Flag.EXECUTING;
    try {
      const step = resume(script, waited);
      value = step.value;
      if (step.done) ending = Flag.DONE;
    } catch (error) {
      value = error;
      ending = Flag.FAILED;
    }
    this.flags &= ~Flag.EXECUTING;
    if (ending) this.script = undefined;
    const pending = this.extras?.pending;
    if (pending !== undefined) this.extras!.pending = undefined;
    if (this.has_ended) {
      if (ending === Flag.FAILED) this.report(value);
      this.unwind();
    } else if (ending) this.end(pending ? Flag.FAILED : ending, pending ? pending.result : value);
    else this.awaited = pending ?? effect_for(value);
  }

  // Errors.

  /** Tells `on_error` of an error that no script can catch. */
  report(error: unknown): void {
    this.runtime.report(error, this.root);
  }

  /** Tells `on_error` that this task has failed, unless whoever started it is to hear of that. */
  protected report_failure(): void {
    if (!(this.flags & Role.AWAITED)) this.report(this.outcome);
  }

  /**
   * Throws an error into the script, in place of whatever it is waiting for. A fork's error cancels that effect and the
   * other forks. Otherwise it is the effect that has failed, and it writes no more.
   */
  interrupt(error: unknown, from_a_fork = false): void {
    if (this.awaited?.stage === State.THREW || this.extras?.pending) return this.report(error);
    const thrown = new Thrown(error);
    this.halt(from_a_fork);
    if (this.flags & Flag.EXECUTING) this.more().pending = thrown;
    else if (!this.has_ended) this.awaited = thrown;
    this.cancel_children(from_a_fork);
    if (this.has_ended) {
      this.report(error);
      this.unwind();
    } else if (this.awaited === thrown) this.proceed();
  }

  /** For an error that comes up in the middle of another fiber's work: throws it at this instant, but in its turn. */
  fail_soon(error: unknown): void {
    const was_busy = this.flags & Flag.BUSY;
    this.flags |= Flag.BUSY;
    if (this.has_ended) this.report(error);
    else this.interrupt(error);
    if (was_busy) return;
    this.flags &= ~Flag.BUSY;
    if (!this.has_ended) this.sleep(this.clock.now());
  }

  // Ending.

  /** Ends a lone fiber with a result, even while it is paused. */
  finish(result: T): void {
    this.end(Flag.DONE, result);
  }

  /** Ends it, and cancels all below it. All values are written before any `finally` block runs. */
  private end(ending: Flag, outcome?: unknown): void {
    if (this.has_ended) return;
    this.outcome = outcome;
    if (!this.parent) this.clock.scope.forget(this);
    this.mark_ended(ending);
    if (this.first_child) return Fiber.cancel_together(this.family(), ending & Flag.ORPHANED);
    this.halt();
    this.unwind();
  }

  /** Cancels its branches, and its forks too if asked. */
  cancel_children(forks_too: boolean): void {
    // A script cannot fork while it waits for branches, so they come after all its forks.
    const children: Fiber[] = [];
    for (let child = this.last_child; child && (forks_too || child.role); child = child.previous_sibling) {
      // It no longer belongs to a group, so it has nobody to answer to.
      child.flags &= ~Flag.ROLE;
      children.push(child);
    }
    Fiber.cancel_together(
      children.reverse().flatMap((child) => child.family()),
      0,
    );
  }

  private static cancel_together(fibers: Fiber[], flags: number): void {
    for (const fiber of fibers) if (!fiber.has_ended) fiber.mark_ended(Flag.CANCELLED | flags);
    for (const fiber of fibers) fiber.halt();
    for (const fiber of fibers) fiber.unwind();
  }

  private mark_ended(ending: Flag): void {
    this.flags |= ending;
    this.stamp = this.clock.now() - this.stamp;
  }

  /** Cuts its effect short, after writing this instant's values. */
  private halt(writes = !(this.flags & Flag.ORPHANED)): void {
    const effect = this.awaited;
    this.awaited = undefined;
    this.clear_timer();
    const was_running = effect?.is_running;
    effect?.close();
    if (!was_running) return;
    this.flags |= Flag.HALTING;
    if (writes) this.attempt(sample, effect);
    this.attempt(stop, effect);
    this.flags &= ~Flag.HALTING;
  }

  /** For user code that runs when there is no script left to throw into. */
  private attempt<S>(action: (subject: S, runtime: Runtime) => void, subject: S): void {
    try {
      action(subject, this.runtime);
    } catch (error) {
      this.report(error);
    }
  }

  /**
   * Closes an ended fiber's script, and tells those who wait for it. One that is executing, or has children left, is
   * unwound later: by its own run loop, or by its last child. That is what runs `finally` blocks innermost first.
   */
  private unwind(): void {
    if (this.flags & (Flag.EXECUTING | Flag.HALTING | Flag.UNWOUND) || this.first_child || this.awaited) return;
    const { script, parent, extras } = this;
    this.flags |= Flag.UNWOUND;
    this.script = undefined;
    if (script) this.attempt(close_script, script);

    this.runtime.skips.notice(this);
    (parent ?? this.clock.scope).remove(this);
    (this as Writable<Fiber>).parent = (this as Writable<Fiber>).owner = undefined;
    extras?.close();

    const is_heard = parent && !parent.has_ended;
    if (this.flags & Flag.FAILED) {
      if (is_heard) parent.interrupt(this.outcome, !(this.flags & Role.BRANCH));
      else if (parent) parent.report(this.outcome);
      else this.report_failure();
    } else if (is_heard && this.flags & Role.BRANCH) parent.awaited?.branch_done?.(this);
    if (parent && !is_heard) parent.unwind();
  }
}

const sample = (effect: Effect): void => effect.sample?.();
const stop = (effect: Effect): void => effect.stop?.();

/** Writes the values that some fibers have at this instant. */
export function sample_all(fibers: Fiber[]): void {
  for (const { effect } of fibers) {
    try {
      effect?.sample?.();
    } catch (error) {
      effect!.fail(error);
    }
  }
}
