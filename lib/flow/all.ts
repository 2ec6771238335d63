import type { GroupDescription } from '../scheduler/description.js';
import { Effect, Pace, State, type Coroutine, type Script } from '../scheduler/effect.js';
import type { Fiber } from '../scheduler/fiber.js';
import type { Layable, Layout } from '../timeline/layout.js';
import { after } from '../timing/time.js';
import { Group, read_scripts, type Results } from './group.js';

/** When each of some scripts starts. */
export interface Turns {
  /** The index of the script whose turn it is. */
  index_at(turn: number): number;
  /** The seconds until a turn, which never fall from one turn to the next. */
  delay_at(turn: number): number;
}

/** Runs scripts together, each starting in its turn, and returns all their results. */
export class All<T> extends Group<T> implements Layable {
  private readonly branches: Fiber[] = [];
  /** The next turn that has not come. */
  private turn = 0;
  private origin = 0;
  /** Branches that have not returned, and one more until the last has been started. */
  private left: number;

  /** @param turns With none, they all start at once. */
  constructor(
    name: string,
    scripts: Script[],
    private readonly turns?: Turns,
  ) {
    super(name, scripts);
    this.left = scripts.length + 1;
  }

  protected begin(): void {
    this.origin = this.fiber.clock.now();
    if (this.turns) this.start_early(this.turns);
    this.start_until(0);
  }

  /** A tween waits for its turn as it would in a delay, where it holds its `from` and can be released. */
  private start_early(turns: Turns): void {
    const { scripts, branches } = this;
    // An array that is filled out of order would turn into a dictionary.
    while (branches.length < scripts.length) branches.push(undefined!);
    for (let turn = 0; turn < scripts.length && this.is_running; turn++) {
      const index = turns.index_at(turn);
      const delay = turns.delay_at(turn);
      const script = scripts[index];
      if (script instanceof Effect && script.postpone && script.stage === State.FRESH) script.postpone(delay);
      else if (delay) continue;
      branches[index] = this.spawn(this.take(index));
    }
  }

  override wake(): void {
    this.start_until(this.turns!.delay_at(this.turn));
  }

  /** Starts the scripts whose turn has come, and sleeps until the next. */
  private start_until(seconds: number): void {
    const { scripts, turns } = this;
    for (; this.turn < scripts.length && this.is_running; this.turn++) {
      const index = turns ? turns.index_at(this.turn) : this.turn;
      if (!scripts[index]) continue;
      const delay = turns ? turns.delay_at(this.turn) : 0;
      if (delay > seconds) return this.fiber.sleep(after(this.origin, delay));
      this.branches[index] = this.spawn(this.take(index));
    }
    if (this.is_running) this.branch_done();
  }

  lay_in(layout: Layout, time: number): number {
    const { scripts, turns } = this;
    let end = time;
    for (let turn = 0; turn < scripts.length; turn++)
      end = Math.max(end, layout.add(scripts[turns?.index_at(turn) ?? turn], time, turns?.delay_at(turn)));
    return end;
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
  return new All<Results<L>>('all', read_scripts(list, 'all')).as_coroutine();
}
