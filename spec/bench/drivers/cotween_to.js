import * as cotween from './cotween.js';

export { native_easing } from './cotween.js';

/** Retargets with `to`, as a game that has come from GSAP does. */
export function create_driver() {
  const driver = cotween.create_driver();
  const follower =
    ({ target, duration, ease }) =>
    (to) =>
      driver.scheduler.to(target, { x: to }, duration, ease);
  return { ...driver, follower };
}
