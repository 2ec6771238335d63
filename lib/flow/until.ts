import { check_function } from '../errors.js';
import { FrameWait } from '../runtime/frame_wait.js';
import { Pace, State, type Coroutine } from '../runtime/operation.js';
import { First } from './group.js';

export class Until extends FrameWait {
  constructor(readonly predicate: () => unknown) {
    super();
  }

  override begin(): void {
    if (this.is_over()) return this.settle();
    if (this.state !== State.RUNNING) return;
    this.fiber.clock.lane.unsettled = true;
    super.begin();
  }

  override settle(): void {
    super.settle(undefined as never);
  }

  override is_over(): boolean {
    const { predicate } = this;
    return !!predicate();
  }

  override pace(): Pace {
    return Pace.OUTSIDE;
  }
}

/**
 * Returns at once if `predicate` holds, and otherwise asks it again on each tick.
 * @example yield* until(() => enemies.length === 0);
 */
export function until(predicate: () => unknown): Coroutine<void> {
  const wait = new Until(check_function(predicate, 'predicate', 'until'));
  return new First<void>('until', [wait as unknown as Coroutine]).as_coroutine();
}
