import type { Coroutine, Script } from '../scheduler/effect.js';
import { check_script } from '../scheduler/script.js';
import { First } from './group.js';

class SkipRule<T> extends First<T> {
  protected override begin(): void {
    this.fiber.runtime.skips.meet(this);
    super.begin();
  }

  override get skip_rule(): 'skippable' | 'unskippable' {
    return this.name as 'skippable' | 'unskippable';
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
