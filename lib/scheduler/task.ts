/** How a task has ended. */
export type FinalState = 'done' | 'cancelled' | 'failed';

/** Where a task is in its life. */
export type TaskState = 'running' | 'paused' | FinalState;

/** A running coroutine, from `scheduler.start` or `fork`. Every control is safe anywhere, and does nothing once it has ended. */
export interface Task<T = unknown> {
  readonly state: TaskState;
  /** What the coroutine returned, once it is `'done'`. */
  readonly result: T | undefined;
  /** What the coroutine threw, once it has `'failed'`. */
  readonly error: unknown;
  /** Seconds on the task's own clock since it started. */
  readonly time: number;
  /** Scales time for the task and all that it contains. 0 or more. */
  speed: number;
  /** Awaiting a task gives its result, or rejects with its error. If it is cancelled, the code that awaits it never goes on. */
  readonly then: Promise<T>['then'];
  /** The final state. It never rejects. */
  readonly finished: Promise<FinalState>;
  /** Writes this instant's values, and holds the task there. */
  pause(): void;
  resume(): void;
  /** Writes this instant's values, then stops the task. No more hooks fire; `finally` blocks run, innermost first. */
  cancel(): void;
  /**
   * Fast-forwards this task alone, to its end or by `seconds`. Every write, hook and statement happens, in order. While
   * the script waits on the outside world it plays at normal speed, and the skip goes on afterwards.
   */
  skip(seconds?: number): void;
}

/** The options of `scheduler.start`. */
export interface StartOptions {
  /** The task is cancelled when this dies, and by `scheduler.cancel(owner)`. Any value will do, an entity id too. */
  owner?: unknown;
  /** Starting a task cancels the one that has the same `owner` and `key`. */
  key?: string | number | symbol;
  /** For error messages and the inspector. By default, the name of the function passed to `start`. */
  name?: string;
  /** Cancels the task when it aborts. */
  signal?: AbortSignal;
}

/** What `scheduler.to` takes besides a tween's options. */
export interface ToOptions extends StartOptions {
  /**
   * `true` first cancels the object's tasks that are only a tween. `'auto'` cancels such a task when this one takes over its
   * last channel. By default that task is silenced, and gives false.
   */
  overwrite?: boolean | 'auto';
}

/** The options of `new Scheduler`. */
export interface SchedulerOptions {
  /** Told of each error that no script caught. By default, `console.error`. */
  on_error?(error: unknown, task: Task): void;
  /** The most seconds that one tick may take. By default there is no cap. */
  max_dt?: number;
  /** Tells whether an owner, or the object of a tween, is still alive. It replaces the default, `is_alive`. */
  is_alive?(thing: unknown): boolean;
}
