import { Mixer } from './animation/mixer.js';
import { release } from './animation/release.js';
import { check_amount, check_function, check_options, check_positive, expected, refuse } from './errors.js';
import { life_test_of, quick_life_test_of } from './property/alive.js';
import type { Key } from './property/shape.js';
import { Effect, State, type Script } from './scheduler/effect.js';
import { Fiber, Role } from './scheduler/fiber.js';
import { Runtime } from './scheduler/runtime.js';
import { Owner } from './scheduler/owners.js';
import type { Scope } from './scheduler/scope.js';
import { check_script, take_script } from './scheduler/script.js';
import type { SchedulerOptions, StartOptions, Task } from './scheduler/task.js';
import { frame_time, tidy } from './timing/time.js';

const OPTIONS = ['on_error', 'max_dt', 'is_alive'];
const START_OPTIONS = ['owner', 'key', 'name', 'signal'];
const NO_OPTIONS: StartOptions = {};

/**
 * Runs coroutines from a game loop. For a pause menu, slow motion or a scene that can be left, make a `child`.
 * @example
 * const scheduler = new Scheduler();
 * scheduler.start(tween(sprite, 'x', 300, 1));
 * app.ticker.add((ticker) => scheduler.tick(ticker.deltaMS / 1000));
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
    return tidy(this.scope.clock.now());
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
    return this.launch(script, options, Role.TASK, 'start') as Task<T>;
  }

  /**
   * As `start`, for async code. It gives the result, and rejects with the task's error, or with an `AbortError` if the
   * task is cancelled.
   * @example const answer = await scheduler.run(ask_player);
   */
  async run<T>(script: Script<T>, options: StartOptions = NO_OPTIONS): Promise<T> {
    const task = this.launch(script, options, Role.AWAITED, 'run');
    const state = await task.finished;
    if (state === 'done') return task.result as T;
    throw state === 'failed' ? task.error : Object.assign(new Error('run: cancelled'), { name: 'AbortError' });
  }

  private launch(script: Script, options: StartOptions, role: Role, caller: string): Fiber {
    const { scope } = this;
    check_script(script, caller);
    if (options !== NO_OPTIONS) check_start_options(options, caller);
    const { runtime } = scope;
    runtime.enter();
    try {
      if (options.key == null) return begin_task(scope, script, options, role, caller);
      // The old task's tweens keep their channels until the new one has had its chance to take them over.
      return Mixer.of(runtime).hand_over(
        () => cancel_key(scope, options),
        () => begin_task(scope, script, options, role, caller),
      );
    } finally {
      runtime.leave();
    }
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
    if (owner == null && key == null) expected('cancel', 'owner', 'given (cancel_all cancels everything)', owner);
    const tasks: Fiber[] = [];
    for (const scope of this.scope.family())
      for (const task of scope.tasks_of(owner ?? undefined, key ?? undefined)) tasks.push(task);
    if (owner instanceof Fiber && !tasks.length)
      refuse('cancel', 'got a task in place of an owner; call task.cancel()');
    for (const task of tasks) task.cancel();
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
    runtime.control(() => release(Mixer.of(runtime).claims, obj, prop), undefined);
  }
}

function check_start_options(options: StartOptions, caller: string): void {
  check_options(options, START_OPTIONS, caller);
  const { signal } = options;
  if (signal !== undefined && !signal?.addEventListener) expected(caller, 'signal', 'an AbortSignal', signal);
}

/** Cancels the task that a new one is to replace. A `finally` block of the old one may start yet another under the key. */
function cancel_key(scope: Scope, { owner, key, signal }: StartOptions): void {
  if (!signal?.aborted) for (let old; ([old] = scope.tasks_of(owner ?? undefined, key)).length;) old.cancel();
}

function owner_of({ runtime }: Scope, options: StartOptions): Owner {
  const [owner, key] = [options.owner ?? undefined, options.key ?? undefined];
  if (owner === undefined) return new Owner(owner, key, undefined);
  const custom = Mixer.of(runtime).custom_life_test;
  return custom ? new Owner(owner, key, custom) : new Owner(owner, key, life_test_of(owner), quick_life_test_of(owner));
}

function begin_task(scope: Scope, script: Script, options: StartOptions, role: Role, caller: string): Fiber {
  const { owner, key, name, signal } = options;
  const coroutine = scope.is_disposed || signal?.aborted ? undefined : take_script(script, caller);
  const task = scope.add(owner == null && key == null ? undefined : owner_of(scope, options), role);
  task.name = name ?? (typeof script === 'function' ? script.name : '');
  if (signal) {
    const abort = (): void => task.cancel();
    signal.addEventListener('abort', abort);
    task.watch(() => signal.removeEventListener('abort', abort));
  }
  // The script's function may itself have disposed of the scheduler.
  task.launch(scope.is_disposed ? undefined : coroutine);
  return task;
}
