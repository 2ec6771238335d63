import { expected } from '../errors.js';
import type { Description, GroupDescription } from '../scheduler/description.js';
import type { Coroutine, Script } from '../scheduler/effect.js';
import { Role, type Fiber } from '../scheduler/fiber.js';
import { Routine } from '../scheduler/routine.js';
import { check_script, take_script } from '../scheduler/script.js';

/** What a coroutine, or a function that returns one, comes to. */
export type ResultOf<S> = S extends Coroutine<infer T> | (() => Coroutine<infer T>) ? T : never;

/** The results of a list of coroutines, as a tuple. */
export type Results<L extends readonly Script[]> = { -readonly [K in keyof L]: ResultOf<L[K]> };

/** Checks a list of coroutines, and copies it. */
export function read_scripts(list: readonly Script[], caller: string): Script[] {
  if (!Array.isArray(list)) expected(caller, 'the list', 'an array of coroutines', list);
  const scripts = [...(list as Script[])];
  for (const script of scripts) check_script(script, caller);
  return scripts;
}

/** Runs scripts as branches of the fiber that waits for it. Every combinator is one of these. */
export abstract class Group<T> extends Routine<T> {
  /** @param scripts The scripts that it was given. */
  constructor(
    protected readonly name: string,
    protected readonly scripts: (Script | undefined)[],
  ) {
    super();
  }

  /** Takes a script out of the list, so that the group does not keep what it has started. */
  protected take(index: number): Script {
    const script = this.scripts[index]!;
    this.scripts[index] = undefined;
    return script;
  }

  /** Starts a branch, unless the group has ended. The branch may be done by the time that this returns. */
  protected spawn(script: Script, branch = this.fiber.child(Role.BRANCH)): Fiber {
    const coroutine = take_script(script, this.name, this.fiber.runtime);
    if (this.is_running) branch.launch(coroutine);
    return branch;
  }

  abstract override branch_done(branch: Fiber): void;

  /** How far it has got, if it counts. */
  protected get count(): GroupDescription['count'] {
    return undefined;
  }

  describe(): Description {
    return { kind: 'group', name: this.name, members: this.scripts, count: this.count };
  }
}

/** Runs scripts together, and returns the first result. */
export class First<T> extends Group<T> {
  protected begin(): void {
    for (let index = 0; index < this.scripts.length && this.is_running; index++) this.spawn(this.take(index));
  }

  branch_done(branch: Fiber): void {
    this.fiber.cancel_children(false);
    this.settle(branch.result as T);
  }
}
