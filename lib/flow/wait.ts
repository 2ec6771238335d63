import { check_amount } from '../errors.js';
import type { Description } from '../scheduler/description.js';
import type { Coroutine } from '../scheduler/effect.js';
import { Routine } from '../scheduler/routine.js';
import { after } from '../timing/time.js';

export class Wait extends Routine<void> {
  constructor(private readonly seconds: number) {
    super();
  }

  protected begin(): void {
    if (this.seconds) this.fiber.sleep(after(this.fiber.clock.now(), this.seconds));
    else this.wake();
  }

  describe(): Description {
    return { kind: 'wait', seconds: this.seconds };
  }
}

/**
 * Sleeps, at no cost per tick. `wait(0)` does not suspend, and `wait(Infinity)` sleeps until it is cancelled.
 * @example yield* wait(0.25);
 */
export function wait(seconds: number): Coroutine<void> {
  return new Wait(seconds === Infinity ? seconds : check_amount(seconds, 'seconds', 'wait')).as_coroutine();
}
