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
import { wait } from './flow/wait.js';
import { NO_OPTIONS, START_OPTIONS, launch } from './launch.js';
import type { Key } from './property/shape.js';
import { AwaitableFiber } from './scheduler/awaitable.js';
import { Effect, State, type Coroutine, type Script } from './scheduler/effect.js';
import { Fiber, Role } from './scheduler/fiber.js';
import { Runtime } from './scheduler/runtime.js';
import type { Scope } from './scheduler/scope.js';
import type { AwaitableTask, SchedulerOptions, StartOptions, Task } from './scheduler/task.js';
import { PlainTween } from './speed/plain_tween.js';
import type { Duration } from './timing/options.js';
import { frame_time, tidy } from './timing/time.js';
import type { Eased, PropsOptions, Subject, Targets } from './tween/types.js';

const OPTIONS = ['on_error', 'max_dt', 'is_alive'];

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

  /** Runs a coroutine at once, up to its first suspension, and from then on with each tick. */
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
    const task = launch(this.scope, script, options, Role.AWAITED, 'run');
    const state = await task.finished;
    if (state === 'done') return task.result as T;
    throw state === 'failed' ? task.error : Object.assign(new Error('run: cancelled'), { name: 'AbortError' });
  }

  /**
   * Starts `tween_props` at once, with the object as its owner. The task can be awaited.
   * @param opts An easing, or a tween's options together with those of `start`.
   * @example await scheduler.to(popup, { alpha: 0, scale: 0.8 }, 0.3, 'back.in(2)');
   */
  to<O extends object, E extends string = string>(
    obj: Subject<O>,
    targets: NoInfer<Targets<O, boolean> | (() => Targets<O, boolean>)>,
    duration: Duration,
    opts?: Eased<PropsOptions<O> & StartOptions, E>,
  ): AwaitableTask;
  /** Starts `tween_props` at once, with the object as its owner. With a `lerp`, the properties may be booleans. */
  to<O extends object, E extends string = string>(
    obj: Subject<O>,
    targets: NoInfer<Targets<O> | (() => Targets<O>)>,
    duration: Duration,
    opts: Eased<PropsOptions<O> & StartOptions, E> & { lerp: object },
  ): AwaitableTask;
  to(obj: object, targets: unknown, duration: Duration, opts?: unknown, extra?: unknown): AwaitableTask {
    check_no_more(extra, 'to');
    if (duration === undefined)
      refuse('to', 'the duration is the third argument, as in to(obj, { x }, seconds, easing)');
    const script = new PlainTween('to', obj, undefined, targets).animate(duration, opts, START_OPTIONS);
    const { owner, key, name, signal } = typeof opts === 'object' ? (opts as StartOptions) : NO_OPTIONS;
    return this.launch_awaitable(script, { owner: owner ?? obj, key, name, signal }, 'to');
  }

  /**
   * Waits, and then calls `fn` at that exact time. The task can be awaited.
   * @example scheduler.after(2, () => enemy.respawn(), { owner: enemy });
   */
  after(seconds: number, fn?: () => unknown, options: StartOptions = NO_OPTIONS): AwaitableTask {
    if (seconds !== Infinity) check_amount(seconds, 'seconds', 'after');
    if (fn !== undefined) check_function(fn, 'fn', 'after');
    check_options(options, START_OPTIONS, 'after');
    return this.launch_awaitable(call_after(seconds, fn), { ...options, name: options.name ?? fn?.name }, 'after');
  }

  private launch_awaitable(script: Script, options: StartOptions, caller: string): AwaitableTask {
    const task = launch(this.scope, script, options, Role.TASK, caller, AwaitableFiber) as AwaitableFiber;
    task.is_handed_out = true;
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

  /** Cancels an owner's tasks, or only those with this key, here and in every child. */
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

  private tasks_of(owner: unknown, key: StartOptions['key'], control: string): readonly Fiber[] {
    if (owner == null && key == null) {
      expected(
        control,
        'owner',
        `given (for every task, use ${control === 'cancel' ? 'cancel_all' : 'paused'})`,
        owner,
      );
    }
    const tasks = this.scope.all_tasks_of(owner ?? undefined, key ?? undefined);
    if (!tasks.length && owner instanceof Fiber)
      refuse(control, `got a task in place of an owner; call task.${control}()`);
    return tasks;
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

function* call_after(seconds: number, fn: (() => unknown) | undefined): Coroutine<boolean> {
  yield* wait(seconds);
  fn?.();
  return true;
}
