import { check_amount } from '../errors.js';
import type { GroupDescription } from '../scheduler/description.js';
import { Effect, Pace, State, type Coroutine, type Script } from '../scheduler/effect.js';
import type { Fiber } from '../scheduler/fiber.js';
import { after } from '../timing/time.js';
import { Group, read_scripts, type Results } from './group.js';

/** Runs scripts together, each starting `gap` after the last, and returns all their results. */
class All<T> extends Group<T> {
  private readonly branches: Fiber[] = [];
  /** The index of the next script whose turn has not come. */
  private turn = 0;
  private origin = 0;
  /** Branches that have not returned, and one more until the last has been started. */
  private left: number;

  constructor(
    name: string,
    list: readonly Script[],
    private readonly gap: number,
  ) {
    super(name, read_scripts(list, name));
    this.left = this.scripts.length + 1;
  }

  protected begin(): void {
    const { scripts, gap } = this;
    this.origin = this.fiber.clock.now();
    // A tween waits for its turn as it would in a delay, where it holds its `from` and can be released.
    for (let index = 0; gap && index < scripts.length && this.is_running; index++) {
      const script = scripts[index];
      if (script instanceof Effect && script.postpone && script.stage === State.FRESH) script.postpone(gap * index);
      else if (index) {
        this.branches[index] = undefined!;
        continue;
      }
      this.branches[index] = this.spawn(this.take(index));
    }
    this.wake();
  }

  /** Starts the scripts whose turn has come. */
  override wake(): void {
    const { scripts, gap } = this;
    for (let is_due = this.turn > 0 || !gap; this.turn < scripts.length && this.is_running; this.turn++) {
      if (!scripts[this.turn]) continue;
      if (!is_due) return this.fiber.sleep(after(this.origin, gap * this.turn));
      this.branches[this.turn] = this.spawn(this.take(this.turn));
      is_due = !gap;
    }
    if (this.is_running) this.branch_done();
  }

  override pace(): Pace {
    return this.turn < this.scripts.length ? Pace.TIMED : Pace.ENDLESS;
  }

  branch_done(): void {
    if (!--this.left) this.settle(this.branches.splice(0).map((branch) => branch.result) as T);
  }

  protected override get count(): GroupDescription['count'] {
    const total = this.scripts.length;
    return { unit: 'left', value: this.left - (this.turn < total ? 1 : 0), total };
  }
}

/**
 * Runs coroutines together, and returns their results. An error in one cancels the others.
 * @example yield* all([tween(door, 'y', 0, 1), Tween.alpha(light, 1, 0.5)]);
 */
export function all<const L extends readonly Script[]>(list: L): Coroutine<Results<L>> {
  return new All<Results<L>>('all', list, 0).as_coroutine();
}

/**
 * Runs coroutines together, each starting `gap` seconds after the last, and returns their results.
 * @example yield* stagger(0.05, buttons.map((button) => tween(button, 'x', 0, 0.3)));
 */
export function stagger<const L extends readonly Script[]>(gap: number, list: L): Coroutine<Results<L>> {
  return new All<Results<L>>('stagger', list, check_amount(gap, 'gap', 'stagger')).as_coroutine();
}
