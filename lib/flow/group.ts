import { expected } from '../errors.js';
import { Flag, cancel_children } from '../runtime/ending.js';
import type { Fiber } from '../runtime/fiber.js';
import { State, type Coroutine, type Script } from '../runtime/operation.js';
import { Routine } from '../runtime/routine.js';
import { check_script, take_script } from '../runtime/script.js';

/** What a coroutine, or a function that returns one, comes to. */
export type ResultOf<S> = S extends Coroutine<infer T> | (() => Coroutine<infer T>) ? T : never;

/** The results of a list of coroutines, as a tuple. */
export type Results<L extends readonly Script[]> = { -readonly [K in keyof L]: ResultOf<L[K]> };

/** Checks a list of coroutines, and copies it. */
export function read_scripts(list: readonly Script[], caller: string): Script[] {
  if (!Array.isArray(list)) expected(caller, 'the list', 'an array of coroutines', list);
  return Array.from(list as Script[], (script) => check_script(script, caller));
}

/** Runs scripts as branches of the fiber that waits for it. Every combinator is one of these. */
export abstract class Group<T> extends Routine<T> {
  constructor(readonly name: string) {
    super();
  }

  /** Starts a branch, unless the group has ended. The branch may be done by the time that this returns. */
  protected spawn(script: Script): Fiber | undefined {
    const coroutine = take_script(script, this.name);
    if (this.state !== State.RUNNING) return undefined;
    const branch = this.fiber.child(Flag.BRANCH);
    branch.launch(coroutine);
    return branch;
  }

  abstract override branch_done(branch: Fiber): void;
}

/** Runs scripts together, and returns the first result. */
export class First<T> extends Group<T> {
  constructor(
    name: string,
    private scripts: Script[],
  ) {
    super(name);
  }

  begin(): void {
    for (const script of this.scripts.splice(0)) if (this.state === State.RUNNING) this.spawn(script);
  }

  branch_done(branch: Fiber): void {
    cancel_children(this.fiber, false);
    this.settle(branch.outcome as T);
  }
}
