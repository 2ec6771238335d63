import { frame_time } from '../timing/time.js';
import { Effect, State, observer, type Coroutine } from './effect.js';
import { Role } from './fiber.js';
import { Runtime } from './runtime.js';
import { TAG, closing_runtime, is_resuming, offer, refuse_restart } from './script.js';

/** The coroutines that are stepped by hand and have not yet handed over their outcome. */
const stepped = new WeakSet<object>();

/**
 * An effect that is also a generator: every coroutine that the library returns. Asked for its first step by a scheduler's
 * script, it yields itself, and the scheduler runs it. Stepped by anyone else, it runs in a runtime of its own, so both
 * ways share all their behaviour.
 */
export abstract class Routine<T> extends Effect<T> {
  get [Symbol.toStringTag](): string {
    return TAG;
  }

  /** Hands it to the user. The iterator helpers that `Generator` may promise come from the prototype below. */
  as_coroutine(): Coroutine<T> {
    observer.current?.created(this);
    return this as unknown as Coroutine<T>;
  }

  /** `yield*` asks for this first, which tells a second start apart from a `next` on a finished coroutine. */
  [Symbol.iterator](): this {
    if (this.state === State.CLOSED && is_resuming() && !stepped.has(this)) refuse_restart('yield*');
    return this;
  }

  next(dt?: number): IteratorResult<unknown, T> {
    const { state } = this;
    if (state === State.FRESH && dt === undefined && is_resuming()) {
      offer(this);
      this.state = State.OFFERED;
      return { value: this, done: false };
    }
    if (state <= State.RUNNING || (state === State.CLOSED && stepped.has(this))) return this.step_alone(dt);
    this.close();
    return { value: (state === State.RETURNED ? this.outcome : undefined) as T, done: true };
  }

  private step_alone(dt: number | undefined): IteratorResult<unknown, T> {
    const seconds = dt === undefined ? dt : frame_time(dt, 'next');
    if (this.state < State.RUNNING) this.start_alone();
    const { fiber } = this;
    if (fiber.role !== Role.STEPPED) refuse_restart('next');
    if (seconds !== undefined && !fiber.has_ended) fiber.runtime.tick(seconds);
    if (!fiber.has_ended) return { value: undefined, done: false };
    stepped.delete(this);
    if (fiber.state === 'failed') throw fiber.error;
    return { value: fiber.result as T, done: true };
  }

  /** Starts it outside any scheduler. */
  start_alone(): void {
    const runtime = new Runtime({}, closing_runtime());
    stepped.add(this);
    runtime.scope.launch(this, Role.STEPPED);
  }

  return(value: T): IteratorResult<unknown, T> {
    let { fiber } = this;
    while (fiber?.role & Role.BRANCH && fiber.parent) fiber = fiber.parent;
    if (this.is_running) fiber.cancel();
    if (this.fiber?.role === Role.STEPPED) stepped.delete(this);
    this.close();
    return { value, done: true };
  }

  throw(error: unknown): never {
    this.return(undefined as T);
    throw error;
  }
}

// The iterator prototype, reached in a way that needs no `Iterator` global.
Object.setPrototypeOf(Effect.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())) as object);
