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

/**
 * A task from `scheduler.to` or `scheduler.after`. Awaiting it gives true if it completed, and false if it was taken over or
 * released. It rejects with the task's error. If the task is cancelled, the code that awaits it never goes on.
 */
export interface AwaitableTask extends Task<boolean> {
  readonly then: Promise<boolean>['then'];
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

/** The options of `new Scheduler`. */
export interface SchedulerOptions {
  /** Told of each error that no script caught. By default, `console.error`. */
  on_error?(error: unknown, task: Task): void;
  /** The most seconds that one tick may take. By default there is no cap. */
  max_dt?: number;
  /** Tells whether an owner, or the object of a tween, is still alive. It replaces the default, `is_alive`. */
  is_alive?(thing: unknown): boolean;
}
