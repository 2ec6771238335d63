import { frame_time } from '../timing/time.js';
import { Flag } from './ending.js';
import { Engine } from './engine.js';
import { Fiber } from './fiber.js';
import { Operation, State, driver, type Coroutine } from './operation.js';
import { refuse_restart } from './script.js';

/**
 * An operation that is also a generator: every coroutine that the library returns. Asked for its first step by a
 * scheduler's script, it yields itself, and the scheduler runs it. Stepped by anyone else, it runs in a private engine,
 * so both ways share all their behaviour.
 */
export abstract class Routine<T> extends Operation<T> {
  constructor() {
    super();
    driver.on_create?.(this);
  }

  /** The type that users see. The iterator helpers that `Generator` may promise come from the prototype below. */
  as_coroutine(): Coroutine<T> {
    return this as unknown as Coroutine<T>;
  }

  /** `yield*` asks for this first, which tells a second start apart from a `next` on a finished coroutine. */
  [Symbol.iterator](): this {
    if (this.state === State.CLOSED && driver.active && !(this.fiber?.flags & Flag.ALONE)) refuse_restart('yield*');
    return this;
  }

  next(dt?: number): IteratorResult<unknown, T> {
    if (this.state === State.FRESH && dt === undefined && driver.active) {
      if (driver.offered?.state === State.OFFERED) driver.offered.start_alone!();
      this.state = State.OFFERED;
      return { value: (driver.offered = this), done: false };
    }
    if (this.state <= State.RUNNING || (this.state === State.CLOSED && this.fiber?.flags & Flag.ALONE))
      return this.step_alone(dt);
    const value = this.state === State.RETURNED ? this.outcome : undefined;
    this.state = State.CLOSED;
    return { value: value as T, done: true };
  }

  private step_alone(dt: number | undefined): IteratorResult<unknown, T> {
    const seconds = dt === undefined ? dt : frame_time(dt, 'next');
    if (this.state < State.RUNNING) this.start_alone();
    const { fiber } = this;
    if (!(fiber.flags & Flag.ALONE)) refuse_restart('next');
    if (seconds !== undefined && !(fiber.flags & Flag.ENDED)) fiber.engine.tick(seconds);
    if (!(fiber.flags & Flag.ENDED)) return { value: undefined, done: false };
    fiber.flags &= ~Flag.ALONE;
    this.state = State.CLOSED;
    if (fiber.flags & Flag.FAILED) throw fiber.outcome;
    return { value: fiber.result as T, done: true };
  }

  override start_alone(): void {
    const engine = new Engine({}, driver.claims);
    const fiber = new Fiber(engine.clock, undefined, undefined);
    fiber.flags = Flag.ALONE;
    engine.control((root, coroutine) => root.launch(coroutine), fiber, this.as_coroutine());
  }

  return(value: T): IteratorResult<unknown, T> {
    let { fiber } = this;
    while (fiber?.flags & Flag.BRANCH) fiber = fiber.parent!;
    if (this.state === State.RUNNING) fiber.cancel();
    if (this.fiber) this.fiber.flags &= ~Flag.ALONE;
    this.state = State.CLOSED;
    return { value, done: true };
  }

  throw(error: unknown): never {
    this.return(undefined as T);
    throw error;
  }
}

// The iterator prototype, reached in a way that needs no `Iterator` global.
Object.setPrototypeOf(Operation.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())) as object);
