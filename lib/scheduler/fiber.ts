import type { Clock } from './clock.js';
import { Controls } from './controls.js';
import { Effect, State, Thrown, type Coroutine } from './effect.js';
import { Flag, Role, type Extras } from './fiber_node.js';
import type { Owner } from './owners.js';
import type { Runtime } from './runtime.js';
import { close_script, effect_for, resume } from './script.js';
import type { FinalState } from './task.js';
import type { Writable } from './writable.js';

export { Role };

/**
 * One thread of a script: a task, a fork, or a branch of an `all` or a `race`. It runs its coroutine from one effect to the
 * next, and ends it. A library coroutine needs no script around it: it is then the fiber's only effect.
 *
 * Its other jobs each have a base class: `FiberNode`, `Sleeper`, `Guards` and `Controls`, from the bottom up.
 */
export class Fiber<T = unknown> extends Controls<T> {
  script: Coroutine | undefined = undefined;
  private awaited: Effect | undefined = undefined;
  // The base classes describe these. They are set here, so that making a task need not run a constructor for each class.
  protected ending: FinalState | undefined = undefined;
  protected extras: Extras | undefined = undefined;
  timer = -1;
  protected resumes = 0;
  protected epoch = 0;
  protected outcome: unknown = undefined;
  protected stamp: number = undefined!;
  protected flags: number;

  constructor(
    readonly clock: Clock,
    readonly parent: Fiber | undefined,
    readonly owner: Owner | undefined,
    role: Role,
  ) {
    super();
    this.flags = role;
    this.stamp = clock.now();
  }

  get effect(): Effect | undefined {
    return this.awaited?.is_running ? this.awaited : undefined;
  }

  /** Whether it is running, being unwound or being interrupted, somewhere on the call stack. */
  get is_in_mid_step(): boolean {
    return !!(this.flags & Flag.BUSY) || this.has_ended || !this.awaited;
  }

  /** Whether it is a scheduler's task with no script, so that nothing comes after its effect. */
  get is_lone(): boolean {
    return this.parent === undefined && this.script === undefined && this.role !== Role.STEPPED;
  }

  // Running.

  /** Makes a fork or a branch. `launch` starts it. */
  child<C>(role: Role): Fiber<C> {
    return new Fiber<C>(this.clock, this, this.owner, role);
  }

  /** Runs a coroutine up to its first suspension. With none, the fiber is cancelled before it has begun. */
  launch(coroutine: Coroutine | Effect | undefined): void {
    (this.parent ?? this.clock.scope).append(this);
    if (coroutine === undefined) return this.end('cancelled');
    if (coroutine instanceof Effect) this.awaited = coroutine;
    else this.script = coroutine;
    this.runtime.control(Fiber.run_first, this);
    if (this.has_ended && !(this.flags & Role.BRANCH)) this.note_haste();
  }

  private static run_first(this: void, fiber: Fiber): void {
    const { runtime } = fiber;
    if (fiber.admit()) fiber.run(false);
    runtime.leave_start();
  }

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
      const ending = waited!.stage === State.THREW ? 'failed' : 'done';
      waited!.close();
      return this.end(ending, waited!.result);
    }
    let ending: FinalState | undefined;
    let value: unknown;
    this.flags |= Flag.EXECUTING;
    try {
      const step = resume(script, waited);
      value = step.value;
      if (step.done) ending = 'done';
    } catch (error) {
      value = error;
      ending = 'failed';
    }
    this.flags &= ~Flag.EXECUTING;
    if (ending) this.script = undefined;
    const pending = this.extras?.pending;
    if (pending !== undefined) this.extras!.pending = undefined;
    if (this.has_ended) {
      if (ending === 'failed') this.report(value);
      this.unwind();
    } else if (ending) this.end(pending ? 'failed' : ending, pending ? pending.result : value);
    else this.awaited = pending ?? effect_for(value);
  }

  // Errors.

  /** Tells `on_error` of an error that no script can catch. */
  report(error: unknown): void {
    this.runtime.report(error, this.root);
  }

  /** Does so if what a user's function has returned is a promise, and that rejects. */
  report_rejection(result: unknown): void {
    // A task has a `then` too, and reading that would count as awaiting it.
    void (result as Partial<Promise<unknown>> | undefined)?.catch?.((error) => this.report(error));
  }

  /** Tells `on_error` that this task has failed, unless whoever started it is to hear of that. */
  protected report_failure(): void {
    if (!(this.flags & Role.QUIET) && !this.is_awaited) this.report(this.outcome);
  }

  /** For a task that was quiet while it started: has `on_error` hear of its failure after all, unless it comes to be awaited. */
  hand_out(): void {
    this.flags &= ~Role.QUIET;
    if (this.ending === 'failed') void Promise.resolve().then(() => this.report_failure());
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

  /** Ends a lone fiber with a result, even while it is paused. Its effect's last hooks can change that only by throwing. */
  finish(result: T): void {
    if (this.has_ended) return;
    const effect = this.awaited;
    this.outcome = result;
    this.clock.scope.forget(this);
    this.mark_ended('done', 0);
    if (this.stamp === 0) this.note_haste();
    try {
      effect?.call_last_hooks?.();
    } catch (error) {
      this.ending = 'failed';
      this.outcome = error;
    }
    this.halt(false);
    this.unwind();
  }

  /**
   * Ends it, and cancels all below it. All values are written before any `finally` block runs.
   * @param flags Set on all of them.
   */
  end(ending: FinalState, outcome?: unknown, flags = 0): void {
    if (this.has_ended) return;
    this.outcome = outcome;
    if (!this.parent) this.clock.scope.forget(this);
    this.mark_ended(ending, flags);
    if (this.first_child) return Fiber.cancel_together(this.family(), flags);
    this.halt();
    this.unwind();
  }

  /** Cancels its branches, and its forks too if asked. */
  cancel_children(forks_too: boolean): void {
    // A script cannot fork while it waits for branches, so they come after all its forks.
    let first: Fiber | undefined;
    for (let child = this.last_child; child && (forks_too || child.role); child = child.previous_sibling) first = child;
    const fibers: Fiber[] = [];
    for (let child = first; child; child = child.next_sibling) {
      // It no longer belongs to a group, so it has nobody to answer to.
      child.flags &= ~Flag.ROLE;
      fibers.push(child);
      child.descendants(fibers);
    }
    Fiber.cancel_together(fibers, 0);
  }

  private static cancel_together(fibers: Fiber[], flags: number): void {
    for (const fiber of fibers) if (!fiber.has_ended) fiber.mark_ended('cancelled', flags);
    for (const fiber of fibers) fiber.halt();
    for (const fiber of fibers) fiber.unwind();
  }

  private mark_ended(ending: FinalState, flags: number): void {
    this.ending = ending;
    this.flags |= flags;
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
    if (this.ending === 'failed') {
      if (is_heard) parent.interrupt(this.outcome, !(this.flags & Role.BRANCH));
      else if (parent) parent.report(this.outcome);
      else this.report_failure();
    } else if (is_heard && this.flags & Role.BRANCH) parent.awaited?.branch_done?.(this);
    if (parent && !is_heard) parent.unwind();
  }
}

const sample = (effect: Effect): void => effect.sample?.();
const stop = (effect: Effect): void => effect.stop?.();
