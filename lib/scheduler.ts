import { Claims } from './animation/claims.js';
import { release } from './animation/release.js';
import {
  check_amount,
  check_function,
  check_no_more,
  check_options,
  check_positive,
  expected,
  refuse,
} from './errors.js';
import { DelayedCall } from './flow/delayed_call.js';
import { NO_OPTIONS, START_OPTIONS, launch, type LaunchOptions } from './launch.js';
import type { Key } from './property/shape.js';
import { Effect, State, type Script } from './scheduler/effect.js';
import { Fiber, Role } from './scheduler/fiber.js';
import { Runtime } from './scheduler/runtime.js';
import type { Scope } from './scheduler/scope.js';
import type { SchedulerOptions, StartOptions, Task, ToOptions } from './scheduler/task.js';
import { PlainTween } from './speed/plain_tween.js';
import type { Duration } from './timing/options.js';
import { frame_time, tidy } from './timing/time.js';
import type { Eased, PropsOptions, Subject, Targets } from './tween/types.js';

const OPTIONS = ['on_error', 'max_dt', 'is_alive'];
const TO_OPTIONS = [...START_OPTIONS, 'overwrite'];

/**
 * Runs coroutines from a game loop. For a pause menu, slow motion or a scene that can be left, make a `child`.
 * @example
 * const scheduler = new Scheduler();
 * scheduler.start(tween(sprite, 'x', 300, 1));
 * app.ticker.add(() => scheduler.tick(app.ticker.deltaMS / 1000));
 */
export class Scheduler {
  /** @internal */
  readonly scope: Scope;

  constructor(options?: SchedulerOptions);
  /** @internal */
  constructor(options: undefined, scope: Scope);
  constructor(options: SchedulerOptions = {}, scope?: Scope) {
    check_options(options, OPTIONS, 'Scheduler');
    const { max_dt = Infinity, ...hooks } = options;
    for (const [name, hook] of Object.entries(hooks)) if (hook !== undefined) check_function(hook, name, 'Scheduler');
    if (max_dt !== Infinity) check_positive(max_dt, 'max_dt', 'Scheduler');
    this.scope = scope ?? new Runtime({ ...hooks, max_dt }).scope;
  }

  /** With a tag of its own, Vue and its like do not wrap a scheduler in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Scheduler';
  }

  private get is_root(): boolean {
    return this.scope === this.scope.runtime.scope;
  }

  private get settings(): { readonly paused: boolean; readonly speed: number } {
    return this.is_root ? this.scope.runtime : this.scope.clock.settings;
  }

  private configure(changes: { paused: boolean } | { speed: number }): void {
    if (this.is_root) Object.assign(this.scope.runtime, changes);
    else this.scope.set_clock(changes);
  }

  /** While true, nothing in it or in its children moves. */
  get paused(): boolean {
    return this.settings.paused;
  }

  set paused(paused: boolean) {
    if (paused !== this.paused) this.configure({ paused });
  }

  /** Scales time for it and its children. 0 or more. */
  get speed(): number {
    return this.settings.speed;
  }

  set speed(speed: number) {
    if (check_amount(speed, 'speed', 'Scheduler') !== this.speed) this.configure({ speed });
  }

  /** Seconds played so far. In a hook or a script it is the exact time of that event. */
  get time(): number {
    const { scope } = this;
    return tidy(scope.runtime.recorder?.time_of(scope) ?? scope.clock.now());
  }

  /** How many of its own tasks have not ended. */
  get size(): number {
    return this.scope.size;
  }

  /** Whether the statement or hook that is running is being fast-forwarded or replayed. See `cue`. */
  get skipping(): boolean {
    return this.scope.runtime.is_skipping;
  }

  /** Runs a coroutine at once, up to its first suspension, and from then on with each tick. The task can be awaited. */
  start<T>(script: Script<T>, options: StartOptions = NO_OPTIONS): Task<T> {
    const { scope } = this;
    // Most starts are of one tween, with no options.
    if (options === NO_OPTIONS && script instanceof Effect && script.stage === State.FRESH && !scope.is_disposed) {
      return scope.launch(script, Role.TASK) as Task<T>;
    }
    check_options(options, START_OPTIONS, 'start');
    return launch(scope, script, options, Role.TASK, 'start') as Task<T>;
  }

  /**
   * As `start`, for async code. It gives the result, and rejects with the task's error, or with an `AbortError` if the
   * task is cancelled.
   * @example const answer = await scheduler.run(ask_player);
   */
  async run<T>(script: Script<T>, options: StartOptions = NO_OPTIONS): Promise<T> {
    check_options(options, START_OPTIONS, 'run');
    const task = launch(this.scope, script, options, Role.QUIET, 'run');
    const state = await task.finished;
    if (state === 'done') return task.result as T;
    throw state === 'failed' ? task.error : Object.assign(new Error('run: cancelled'), { name: 'AbortError' });
  }

  /**
   * Starts `tween_props` at once, with the object as its owner.
   * @param opts An easing, or a tween's options together with those of `start` and `overwrite`.
   * @example await scheduler.to(popup, { alpha: 0, scale: 0.8 }, 0.3, 'back.in(2)');
   */
  to<O extends object, E extends string = string>(
    obj: Subject<O>,
    targets: NoInfer<Targets<O, boolean> | (() => Targets<O, boolean>)>,
    duration: Duration,
    opts?: Eased<PropsOptions<O> & ToOptions, E>,
  ): Task<boolean>;
  /** Starts `tween_props` at once, with the object as its owner. With a `lerp`, the properties may be booleans. */
  to<O extends object, E extends string = string>(
    obj: Subject<O>,
    targets: NoInfer<Targets<O> | (() => Targets<O>)>,
    duration: Duration,
    opts: Eased<PropsOptions<O> & ToOptions, E> & { lerp: object },
  ): Task<boolean>;
  to(obj: object, targets: unknown, duration: Duration, opts?: unknown, extra?: unknown): Task<boolean> {
    check_no_more(extra, 'to');
    if (duration === undefined)
      refuse('to', 'the duration is the third argument, as in to(obj, { x }, seconds, easing)');
    const script = new PlainTween('to', obj, undefined, targets).animate(duration, opts, TO_OPTIONS);
    const { owner, key, name, signal, overwrite = false } = (typeof opts === 'object' ? opts : NO_OPTIONS) as ToOptions;
    if (overwrite !== 'auto' && typeof overwrite !== 'boolean')
      expected('to', 'overwrite', "true, false or 'auto'", overwrite);
    const options = { owner: owner ?? obj, key, name, signal, overwritten: overwrite === true ? obj : undefined };
    return this.launch_call(script, options, overwrite === 'auto' ? Role.OVERWRITING : Role.TASK, 'to');
  }

  /**
   * Waits, and then calls `fn` at that exact time. With no owner and no key, `fn` is the owner.
   * @example scheduler.after(2, () => enemy.respawn(), { owner: enemy });
   */
  after(seconds: number, fn?: () => unknown, options: StartOptions = NO_OPTIONS): Task<boolean> {
    if (seconds !== Infinity) check_amount(seconds, 'seconds', 'after');
    if (fn !== undefined) check_function(fn, 'fn', 'after');
    check_options(options, START_OPTIONS, 'after');
    const owning = (options.owner ?? options.key) == null && { owner: fn, is_immortal: true };
    const script = new DelayedCall(seconds, fn).as_coroutine();
    return this.launch_call(script, { ...options, ...owning, name: options.name ?? fn?.name }, Role.TASK, 'after');
  }

  /** An error within the call is held back from `on_error`, since async code may be about to await the task. */
  private launch_call(script: Script, options: LaunchOptions, role: Role, caller: string): Task<boolean> {
    const task = launch(this.scope, script, options, role | Role.QUIET, caller) as Fiber<boolean>;
    task.hand_out();
    return task;
  }

  /** Plays `dt` seconds: events in time order, then every playing value, then whatever waits for a frame. */
  tick(dt: number): void {
    if (!this.is_root) refuse('tick', 'a child scheduler is ticked by its parent; tick only the root');
    const { runtime } = this.scope;
    runtime.tick(Math.min(frame_time(dt, 'tick'), runtime.options.max_dt!));
  }

  /**
   * A scheduler that this one ticks, with its own `paused`, `speed`, `time` and `size`. The two share takeover, `release`
   * and one order of events. It lives until it is disposed.
   * @example const world = scheduler.child(); // world.paused leaves the menu's tweens running.
   */
  child(): Scheduler {
    return new Scheduler(undefined, this.scope.child());
  }

  /** Cancels an owner's tasks, or only those with this key, here and in every child. An array that owns none stands for its items. */
  cancel(owner: unknown, key?: StartOptions['key']): void {
    for (const task of this.tasks_of(owner, key, 'cancel')) task.cancel();
  }

  /** Pauses the tasks that `cancel` would reach now. One that is started later plays as usual. */
  pause(owner: unknown, key?: StartOptions['key']): void {
    for (const task of this.tasks_of(owner, key, 'pause')) task.pause();
  }

  /** Resumes the tasks that `cancel` would reach now. */
  resume(owner: unknown, key?: StartOptions['key']): void {
    for (const task of this.tasks_of(owner, key, 'resume')) task.resume();
  }

  /** Skips the tasks that `cancel` would reach now, each to its end. */
  skip(owner: unknown, key?: StartOptions['key']): void {
    for (const task of this.tasks_of(owner, key, 'skip')) task.skip();
  }

  /** Whether `cancel` would reach a task. */
  has(owner: unknown, key?: StartOptions['key']): boolean {
    return this.tasks_of(owner, key, 'has').length > 0;
  }

  /** @param seen The arrays that have been gone through, since one may contain itself. */
  private tasks_of(owner: unknown, key: StartOptions['key'], caller: string, seen?: Set<unknown>): readonly Fiber[] {
    const { scope } = this;
    if (owner == null && key == null)
      expected(caller, 'owner', 'given (for every task, use cancel_all or paused)', owner);
    const tasks = scope.all_tasks_of(owner ?? undefined, key ?? undefined);
    if (tasks.length) return tasks;
    if (owner instanceof Fiber)
      refuse(caller, `got a task in place of an owner; use task.${caller === 'has' ? 'state' : `${caller}()`}`);
    if (!Array.isArray(owner) || seen?.has(owner) || scope.all_tasks_of(owner).length) return tasks;
    seen = (seen ?? new Set()).add(owner);
    return owner.flatMap((item) => (item == null ? [] : this.tasks_of(item, key, caller, seen)));
  }

  /** Cancels every task, here and in every child. */
  cancel_all(): void {
    this.scope.cancel_all();
  }

  /** Cancels everything here and in every child, for good. A later `start` runs nothing, and returns a cancelled task. */
  dispose(): void {
    this.scope.dispose();
  }

  /**
   * Leaves an object, or one property, to the game: a drag, physics or a pool. Its tweens go silent, those that have not
   * begun included, and its shakes come off. Their scripts go on.
   * @example card.on('pointerdown', () => scheduler.release(card, 'position'));
   */
  release(obj: object, prop?: Key): void {
    const { runtime } = this.scope;
    runtime.control(() => release(Claims.of(runtime), obj, prop), undefined);
  }
}
