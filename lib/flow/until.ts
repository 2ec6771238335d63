import { check_function } from '../errors.js';
import { FrameWait } from '../scheduler/frame_wait.js';
import type { Coroutine } from '../scheduler/effect.js';
import { First } from './group.js';

/**
 * Returns at once if `predicate` holds, and otherwise asks it again on each tick.
 * @example yield* until(() => enemies.length === 0);
 */
export function until(predicate: () => unknown): Coroutine<void> {
  const wait = new FrameWait(check_function(predicate, 'predicate', 'until'));
  return new First<void>('until', [wait as unknown as Coroutine]).as_coroutine();
}
