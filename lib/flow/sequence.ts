import { check_function, expected } from '../errors.js';
import type { Fiber } from '../runtime/fiber.js';
import { State, type Coroutine, type Script } from '../runtime/operation.js';
import { Group, read_scripts } from './group.js';

/** Runs scripts one after another, until one returns false. */
export class Series extends Group<boolean> {
  index = 0;
  /** Whether a step is being started. One that ends at once must not start the next from inside, or the stack grows. */
  private starting = false;
  private is_waiting = false;

  constructor(
    name: string,
    private readonly make: (index: number) => Script,
    readonly times: number,
  ) {
    super(name);
  }

  begin(): void {
    const { make, fiber } = this;
    this.starting = true;
    while (!this.is_waiting && this.state === State.RUNNING) {
      if (this.index === this.times) return this.settle(true);
      this.is_waiting = true;
      if (fiber.spend()) this.spawn(make(this.index++));
    }
    this.starting = false;
  }

  override wake(): void {
    this.begin();
  }

  branch_done(branch: Fiber): void {
    if (branch.outcome === false) return this.settle(false);
    this.is_waiting = false;
    if (!this.starting) this.fiber.proceed();
  }
}

/**
 * Runs coroutines one after another. It stops and returns false when one returns false, as a tween does when it has
 * been taken over.
 * @example yield* sequence([tween(lid, 'angle', 90, 0.3), wait(1), tween(lid, 'angle', 0, 0.3)]);
 */
export function sequence(list: readonly Script[]): Coroutine<boolean> {
  const scripts = read_scripts(list, 'sequence');
  return new Series('sequence', (index) => scripts[index], scripts.length).as_coroutine();
}

/**
 * Runs `make(index)` again and again. It stops and returns false when a round returns false.
 * @example scheduler.start(loop(() => tween(star, 'angle', 360, 2, { relative: true })), { owner: star });
 */
export function loop(make: (index: number) => Coroutine, times = Infinity): Coroutine<boolean> {
  check_function(make, 'make', 'loop');
  if (!(times === Infinity || (Number.isInteger(times) && times >= 0))) {
    expected('loop', 'times', 'a whole number, 0 or more, or Infinity', times);
  }
  return new Series('loop', make, times).as_coroutine();
}
