import { check_amount } from '../errors.js';
import type { Coroutine } from '../runtime/operation.js';
import { Routine } from '../runtime/routine.js';
import { after } from '../timing/time.js';

export class Wait extends Routine<void> {
  constructor(readonly seconds: number) {
    super();
  }

  begin(): void {
    if (!this.seconds) this.settle();
    else if (this.seconds < Infinity) this.fiber.sleep(after(this.fiber.clock.now(), this.seconds));
  }
}

/**
 * Sleeps, at no cost per tick. `wait(0)` does not suspend, and `wait(Infinity)` sleeps until it is cancelled.
 * @example yield* wait(0.25);
 */
export function wait(seconds: number): Coroutine<void> {
  return new Wait(seconds === Infinity ? seconds : check_amount(seconds, 'seconds', 'wait')).as_coroutine();
}
