import { check_function } from '../errors.js';
import type { Description } from '../scheduler/description.js';
import type { Coroutine } from '../scheduler/effect.js';
import { Routine } from '../scheduler/routine.js';

class Cue extends Routine<void> {
  constructor(private readonly action: () => unknown) {
    super();
  }

  protected begin(): void {
    const { action } = this;
    if (!this.fiber.runtime.is_skipping) action();
    this.settle();
  }

  describe(): Description {
    return { kind: 'cue' };
  }
}

/**
 * Calls a function, unless the script is being skipped or replayed: for sounds, particles and rumble. It takes no time.
 * @example yield* cue(() => sound.play('door'));
 */
export function cue(action: () => unknown): Coroutine<void> {
  return new Cue(check_function(action, 'the cue', 'cue')).as_coroutine();
}
