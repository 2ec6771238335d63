import { make_tween } from './cotween.js';

export { native_easing } from './cotween.js';

/** No scheduler: the game steps each coroutine itself. */
export function create_driver() {
  const coroutines = [];
  return {
    tick(dt) {
      for (const coroutine of coroutines) coroutine.next(dt);
    },
    clear() {
      coroutines.length = 0;
    },
    tween(spec) {
      const coroutine = make_tween(spec);
      coroutine.next();
      coroutines.push(coroutine);
    },
  };
}
