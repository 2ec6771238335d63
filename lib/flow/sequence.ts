import { check_function, expected } from '../errors.js';
import type { GroupDescription } from '../scheduler/description.js';
import type { Coroutine, Script } from '../scheduler/effect.js';
import type { Fiber } from '../scheduler/fiber.js';
import type { Layable, Layout } from '../timeline/layout.js';
import { Group, read_scripts } from './group.js';

/** Runs scripts one after another, until one returns false. */
class Series extends Group<boolean> implements Layable {
  private index = 0;
  /** Whether a step is being started. One that ends at once must not start the next from inside, or the stack grows. */
  private is_starting = false;
  private is_waiting = false;

  /** @param make Makes each script, in place of a list. */
  constructor(
    name: string,
    scripts: Script[],
    private readonly times: number,
    private readonly make?: (index: number) => Script,
  ) {
    super(name, scripts);
  }

  protected begin(): void {
    const { make, fiber } = this;
    if (make) fiber.runtime.before_script();
    this.is_starting = true;
    while (!this.is_waiting && this.is_running) {
      if (this.index === this.times) return this.settle(true);
      this.is_waiting = true;
      if (fiber.spend()) this.spawn(make ? make(this.index++) : this.take(this.index++));
    }
    this.is_starting = false;
  }

  override wake(): void {
    this.begin();
  }

  lay_in(layout: Layout, start: number): number {
    if (this.make) layout.refuse(this.name);
    return this.scripts.reduce((time, script) => layout.add(script, time), start);
  }

  branch_done(branch: Fiber): void {
    if (branch.result === false) return this.settle(false);
    this.is_waiting = false;
    if (!this.is_starting) this.fiber.proceed();
  }

  protected override get count(): GroupDescription['count'] {
    return { unit: this.make ? 'round' : 'step', value: this.index, total: this.times };
  }
}

/**
 * Runs coroutines one after another. It stops and returns false when one returns false, as a tween does when it has
 * been taken over.
 * @example yield* sequence([tween(lid, 'angle', 90, 0.3), wait(1), tween(lid, 'angle', 0, 0.3)]);
 */
export function sequence(list: readonly Script[]): Coroutine<boolean> {
  const scripts = read_scripts(list, 'sequence');
  return new Series('sequence', scripts, scripts.length).as_coroutine();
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
  return new Series('loop', [], times, make).as_coroutine();
}
