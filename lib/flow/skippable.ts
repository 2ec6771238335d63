import type { Coroutine, Script } from '../runtime/operation.js';
import { check_script } from '../runtime/script.js';
import { First } from './group.js';

class SkipRule<T> extends First<T> {
  override begin(): void {
    const { fiber } = this;
    fiber.clock.lane.unsettled = true;
    const { skips } = fiber.engine;
    for (let above: typeof fiber | undefined = fiber; above; above = above.parent) {
      const skip = skips.get(above);
      // A waiting skip has to look again, and even an `unskippable` that is over at once ends it.
      if (skip) skip.blockers = undefined;
      if (!this.meets_skip()) skips.delete(above);
    }
    super.begin();
  }

  override meets_skip(): boolean {
    return this.name === 'skippable';
  }
}

/**
 * Marks a coroutine that a skip cancels in place of fast-forwarding. It then returns undefined.
 * @example yield* skippable(wait_event(window, 'keydown'));
 */
export function skippable<T>(script: Script<T>): Coroutine<T | undefined> {
  return new SkipRule<T | undefined>('skippable', [check_script(script, 'skippable')]).as_coroutine();
}

/**
 * Marks a coroutine that the player must see. It ends a skip that reaches it, and no skip can begin inside it.
 * @example const answer = yield* unskippable(choose('Fight', 'Flee'));
 */
export function unskippable<T>(script: Script<T>): Coroutine<T> {
  return new SkipRule<T>('unskippable', [check_script(script, 'unskippable')]).as_coroutine();
}
