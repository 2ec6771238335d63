import type { Claims } from './claims.js';
import type { Fiber } from './fiber.js';
import type { Lane } from './lane.js';

/**
 * A generator that is sent `dt` on each resume, and returns `T`. It yields nothing: a bare `yield` waits for a frame, and
 * `yield*` runs another coroutine.
 * @example
 * function* blink(sprite: Sprite): Coroutine {
 *   yield* tween(sprite, 'alpha', 0, 0.1, { repeat: 6, repeat_mode: 'yoyo' });
 * }
 */
// oxlint-disable-next-line typescript/no-explicit-any -- only `any` suits both scripts that return and those that don't
export type Coroutine<T = any> = Generator<void, T, number>;

/** A coroutine, or a function that returns one. */
export type Script<T = unknown> = Coroutine<T> | (() => Coroutine<T>);

export const enum State {
  FRESH,
  /** A script has asked for its first step, and is expected to yield it to the scheduler. */
  OFFERED,
  RUNNING,
  RETURNED,
  THREW,
  /** The outcome has been handed over, or will never be. */
  CLOSED,
}

/** What a wait means to a skip, from the least pressing to the most. */
export const enum Pace {
  /** It would hold the task for ever. */
  ENDLESS,
  /** It ends after some time. */
  TIMED,
  /** It waits on the world outside the task. */
  OUTSIDE,
}

/**
 * One thing that a fiber can wait for. The fiber parks its script, calls `begin`, and is not resumed until the
 * operation settles, so a wait costs nothing per tick however deep in `yield*` it is.
 */
export abstract class Operation<T = unknown> {
  state = State.FRESH;
  /** The fiber that waits for it, while it runs. */
  fiber: Fiber = undefined!;
  /** What it returned or threw. */
  outcome: unknown = undefined;

  abstract begin(): void;

  /** The fiber's sleep has ended. */
  wake(): void {
    this.settle(this.outcome as T);
  }

  /** Writes this instant's values. */
  sample?(): void;
  /** Lets go of all that it holds, having been cut short. */
  stop?(): void;
  /** The fiber's clock has changed. It may have left `lane` for another. */
  retime?(lane: Lane): void;
  /** A frame has passed, and the fiber is among its lane's pollers. */
  poll?(): void;
  /** One of the branches that it spawned has returned. */
  branch_done?(branch: Fiber): void;
  /** Without this it is `TIMED`. A join answers with the fork that it waits for. */
  pace?(skipped: Fiber): Pace | Fiber;
  /** It is endless, and alone holds up a skip. */
  finish_early?(): void;
  /** A skip has reached it. Returns false to end the skip, and true to have it cancel the operation. */
  meets_skip?(): boolean;
  /** Starts it outside the scheduler, because the script that asked for its first step kept the step to itself. */
  start_alone?(): void;

  settle(value: T): void {
    if (this.state !== State.RUNNING) return;
    this.state = State.RETURNED;
    this.outcome = value;
    this.fiber.proceed();
  }

  /** Throws an error into the script, at its `yield*`. */
  fail(error: unknown): void {
    if (this.state === State.RUNNING) this.fiber.interrupt(error);
    else this.fiber.report(error);
  }
}

/** Stands in for whatever a fiber waited for, when an error is to be thrown into its script instead. */
export class Thrown extends Operation {
  constructor(error: unknown) {
    super();
    this.state = State.THREW;
    this.outcome = error;
  }

  begin(): void {}
}

/** What a library coroutine's `next` needs to know about its caller, since a first `next()` looks the same to all. */
export const driver: {
  /** Whether a scheduler is resuming a script right now. */
  active: boolean;
  /** The operation that the script was last given to yield. */
  offered: Operation | undefined;
  /** The claims of the scheduler that is running a cancelled script's `finally` blocks. */
  claims: Claims | undefined;
  /** For the inspector: told of each library coroutine that is made. */
  on_create: ((operation: Operation) => void) | undefined;
} = { active: false, offered: undefined, claims: undefined, on_create: undefined };
