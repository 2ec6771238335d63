import { expected, refuse } from '../errors.js';
import type { Description } from '../scheduler/description.js';
import { Pace, type Coroutine, type Script } from '../scheduler/effect.js';
import { Fiber, Role } from '../scheduler/fiber.js';
import { Routine } from '../scheduler/routine.js';
import { check_script, take_script } from '../scheduler/script.js';
import type { FinalState, Task } from '../scheduler/task.js';

class Fork<T> extends Routine<Task<T>> {
  constructor(private readonly script: Script<T>) {
    super();
  }

  protected begin(): void {
    const { fiber, script } = this;
    if (fiber.role === Role.STEPPED)
      refuse('fork', 'needs a scheduler; run the script with scheduler.start, or use all');
    const coroutine = take_script(script, 'fork', fiber.runtime);
    if (!this.is_running) return;
    const child = fiber.child<T>(Role.TASK);
    if (typeof script === 'function') child.name = script.name;
    child.launch(coroutine);
    this.settle(child);
  }

  describe(): Description {
    return { kind: 'fork' };
  }
}

/**
 * Starts a coroutine beside the script, and returns its task at once. It is cancelled when the task or branch that
 * forked it ends, and its errors are thrown into that script.
 * @example const rain = yield* fork(loop(raindrop));
 */
export function fork<T>(script: Script<T>): Coroutine<Task<T>> {
  return new Fork(check_script(script, 'fork')).as_coroutine();
}

class Join extends Routine<FinalState> {
  constructor(private readonly task: Fiber) {
    super();
  }

  private readonly notice = (): void => {
    this.outcome = this.task.state;
    this.fiber.sleep(this.fiber.clock.now());
  };

  protected begin(): void {
    const { task } = this;
    if (task.has_ended) return this.settle(task.state as FinalState);
    for (let above: Fiber | undefined = this.fiber; above; above = above.parent) {
      if (above === task) refuse('join', 'a task cannot wait for its own end; join it from another task');
    }
    this.fiber.runtime.skips.meet(this);
    task.watch(this.notice);
  }

  override stop(): void {
    this.task.unwatch(this.notice);
  }

  describe(): Description {
    return { kind: 'join', task: this.task };
  }

  /** A fork that is being skipped along with the script is part of it. Any other task is the outside world. */
  override pace(skipped: Fiber): Pace | Fiber {
    if (this.task.has_ended) return Pace.TIMED;
    let above = this.task.parent;
    while (above && above !== skipped) above = above.parent;
    return above ? this.task : Pace.OUTSIDE;
  }
}

/**
 * Waits for a task to end, and returns its final state: at once, if it has ended already.
 * @example if ((yield* join(walk)) === 'done') yield* say('Here I am.');
 */
export function join(task: Task): Coroutine<FinalState> {
  if (!(task instanceof Fiber)) expected('join', 'the task', 'a task from start or fork', task);
  return new Join(task).as_coroutine();
}
