import { refuse } from '../errors.js';
import type { Coroutine, Script } from '../scheduler/effect.js';
import { First, read_scripts, type ResultOf } from './group.js';

/**
 * Runs coroutines together. It returns the first result, and cancels the rest at that instant.
 * @example const answer = yield* race([wait_event(menu, 'choose'), wait(10)]);
 */
export function race<const L extends readonly Script[]>(list: L): Coroutine<ResultOf<L[number]>> {
  const scripts = read_scripts(list, 'race');
  if (!scripts.length) refuse('race', 'got [], which would never end; pass at least one coroutine', RangeError);
  return new First<ResultOf<L[number]>>('race', scripts).as_coroutine();
}
