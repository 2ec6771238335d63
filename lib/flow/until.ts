import { check_function } from '../errors.js';
import { FrameWait } from '../scheduler/frame_wait.js';
import type { Description } from '../scheduler/description.js';
import { Pace, type Coroutine } from '../scheduler/effect.js';
import { First } from './group.js';

/** Waits for a frame on which a predicate holds. */
class Condition extends FrameWait {
  constructor(private readonly predicate: () => unknown) {
    super();
  }

  protected override begin(): void {
    const { predicate } = this;
    const { runtime } = this.fiber;
    runtime.recorder?.meet(this);
    if (predicate()) this.settle(undefined);
    if (!this.is_running) return;
    runtime.skips.meet(this);
    super.begin();
  }

  protected override take_frame(): void {
    const { fiber, predicate } = this;
    const caller = fiber.runtime.activate(fiber);
    try {
      if (predicate() && this.is_running) this.leave(undefined);
    } catch (error) {
      this.fail(error);
    }
    fiber.runtime.activate(caller);
  }

  override pace(): Pace {
    return Pace.OUTSIDE;
  }

  override describe(): Description {
    return { kind: 'until', predicate: this.predicate };
  }
}

/**
 * Returns at once if `predicate` holds, and otherwise asks it again on each tick.
 * @example yield* until(() => enemies.length === 0);
 */
export function until(predicate: () => unknown): Coroutine<void> {
  const wait = new Condition(check_function(predicate, 'predicate', 'until'));
  return new First<void>('until', [wait as unknown as Coroutine]).as_coroutine();
}
