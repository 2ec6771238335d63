import { EffectRoom } from '../jit/room.js';
import type { Description } from './description.js';
import type { Fiber } from './fiber.js';
import type { Timebase } from './timebase.js';
import type { Writable } from './writable.js';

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

/** One thing that a fiber can wait for. The script is parked until the effect settles, so a wait costs nothing per tick. */
export abstract class Effect<T = unknown> extends EffectRoom {
  protected state = State.FRESH;
  protected outcome: unknown = undefined;
  /** The fiber that waits for it, once it has started. */
  readonly fiber: Fiber = undefined!;

  /** Starts the wait. It ends with `settle`, now or later, or by throwing. */
  protected abstract begin(): void;
  abstract describe(): Description;
  /** Writes this instant's values. */
  sample?(): void;
  /** Makes the calls that come after its end. If it is all that its task runs, that is done by then. */
  call_last_hooks?(): void;
  /** Lets go of all that it holds, having been cut short. */
  stop?(): void;
  /** The fiber's clock has changed. It ran on `left` until now, which may still be its timebase. */
  retime?(left: Timebase): void;
  /** One of the branches that it spawned has returned. */
  branch_done?(branch: Fiber): void;
  /** Without this it is `TIMED`, or as pressing as its branches. A join answers with the fork that it waits for. */
  pace?(skipped: Fiber): Pace | Fiber;
  /** It is endless and alone holds up a skip, so it must come to an end. */
  finish_early?(): void;
  /** Has it wait for some seconds once it is started, as a tween does in its delay. */
  postpone?(seconds: number): void;

  /** What a skip does on reaching it, if not fast-forward: cancel it, or end there. */
  get skip_rule(): 'skippable' | 'unskippable' | undefined {
    return undefined;
  }

  /** Whether it may run users' code that reads values other than its own. */
  get reads_other_values(): boolean {
    return true;
  }

  get stage(): State {
    return this.state;
  }

  get is_running(): boolean {
    return this.state === State.RUNNING;
  }

  /** What it returned or threw. */
  get result(): unknown {
    return this.outcome;
  }

  start(fiber: Fiber): void {
    this.state = State.RUNNING;
    (this as Writable<Effect>).fiber = fiber;
    observer.current?.started(this);
    this.begin();
  }

  /** The fiber's timer is due. */
  wake(): void {
    this.settle(this.outcome as T);
  }

  /** Ends the wait, and lets the script go on. */
  settle(value: T): void {
    if (this.resolve(value)) this.fiber.proceed();
  }

  /** Ends the wait, and leaves the script parked. Returns false if it had ended already. */
  resolve(value: T): boolean {
    if (!this.is_running) return false;
    this.state = State.RETURNED;
    this.outcome = value;
    return true;
  }

  /** Throws an error into the script, at its `yield*`. */
  fail(error: unknown): void {
    if (this.is_running) this.fiber.interrupt(error);
    else this.fiber.report(error);
  }

  close(): void {
    this.state = State.CLOSED;
  }
}

/** Stands in for whatever a fiber waited for, when an error is to be thrown into its script instead. */
export class Thrown extends Effect {
  constructor(error: unknown) {
    super();
    this.state = State.THREW;
    this.outcome = error;
  }

  protected begin(): void {}

  describe(): Description {
    return { kind: 'error' };
  }
}

/** The inspector, while it is mounted, is told of each library coroutine. */
export const observer: { current: { created(effect: Effect): void; started(effect: Effect): void } | undefined } = {
  current: undefined,
};
