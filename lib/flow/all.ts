import { check_amount } from '../errors.js';
import type { Fiber } from '../runtime/fiber.js';
import { Pace, State, type Coroutine, type Script } from '../runtime/operation.js';
import { after } from '../timing/time.js';
import { Group, read_scripts, type Results } from './group.js';

/** Runs scripts together, each starting `gap` after the last, and returns all their results. */
export class All<T> extends Group<T> {
  /** Each script's place is taken by its branch when it starts. */
  private readonly members: (Script | Fiber | undefined)[];
  private started = 0;
  private start = 0;
  /** Branches that have not returned, and one more until the last has been started. */
  private left: number;

  constructor(
    name: string,
    list: readonly Script[],
    private readonly gap: number,
  ) {
    super(name);
    this.members = read_scripts(list, name);
    this.left = this.members.length + 1;
  }

  begin(): void {
    this.start = this.fiber.clock.now();
    this.wake();
  }

  override wake(): void {
    const { members, gap } = this;
    while (this.started < members.length) {
      members[this.started] = this.spawn(members[this.started] as Script);
      if (this.state !== State.RUNNING) return;
      if (++this.started < members.length && gap) return this.fiber.sleep(after(this.start, gap * this.started));
    }
    this.branch_done();
  }

  override pace(): Pace {
    return this.started < this.members.length ? Pace.TIMED : Pace.ENDLESS;
  }

  branch_done(): void {
    if (!--this.left) this.settle(this.members.splice(0).map((branch) => (branch as Fiber).outcome) as T);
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
