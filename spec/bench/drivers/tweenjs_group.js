import { Group } from '@tweenjs/tween.js';
import { FRAME, to_milliseconds as ms } from '../clock.js';
import { prepare_one } from './tweenjs.js';

export { native_easing } from './tweenjs.js';

/** tween.js with a `Group` to keep its tweens, as a `Scheduler` keeps cotween's. */
export function create_driver() {
  const group = new Group();
  let now = 0;
  return {
    tick(_dt, frame) {
      now = ms(frame * FRAME);
      group.update(now);
    },
    clear: () => group.removeAll(),
    tween: (spec) => group.add(prepare_one(spec).start(now)),
  };
}
