import { Easing, Tween } from '@tweenjs/tween.js';
import { FRAME, to_milliseconds as ms } from '../clock.js';
import { complete_driver } from './peer.js';

export const SMALLEST_IMPORT = `export { Tween } from '@tweenjs/tween.js';`;

const FAMILIES = {
  sine: Easing.Sinusoidal,
  quad: Easing.Quadratic,
  cubic: Easing.Cubic,
  quart: Easing.Quartic,
  quint: Easing.Quintic,
  back: Easing.Back,
  bounce: Easing.Bounce,
};
const MODES = { in: 'In', out: 'Out', in_out: 'InOut' };

export const native_easing = ({ family, mode }) => FAMILIES[family][MODES[mode]];

let now = 0;

function round_point(point) {
  point.x = Math.round(point.x);
  point.y = Math.round(point.y);
}

const prepare = (target, to, duration, ease) => new Tween(target).to(to, ms(duration)).easing(ease);
export const prepare_one = ({ target, key, to, duration, ease }) => prepare(target, { [key]: to }, duration, ease);

/**
 * Calls `tween.update` itself, as the tween.js README does. A `Group` keeps tweens in an object keyed by id, which
 * makes creating one several times slower.
 */
export function create_driver() {
  const playing = [];
  /** Steps of chains, which stay listed between their turns. */
  const chained = [];

  function play(tween) {
    playing.push(tween.start(now));
    return tween;
  }

  function update() {
    let kept = 0;
    for (const tween of playing) if (tween.update(now)) playing[kept++] = tween;
    playing.length = kept;
    for (const tween of chained) tween.update(now);
  }

  return complete_driver({
    tick(_dt, frame) {
      now = ms(frame * FRAME);
      update();
    },
    // It shows the turn of a yoyo or of a looped chain one update late, so it gets one more, untimed, before a check.
    catch_up: update,
    clear() {
      playing.length = 0;
      chained.length = 0;
    },
    stop: (tween) => tween.stop(),

    tween: (spec) => play(prepare_one(spec)),
    yoyo: (spec) => play(prepare_one(spec).repeat(Infinity).yoyo(true)),
    on_step: (spec, on_step) => play(prepare_one(spec).onUpdate(on_step)),
    delayed: (spec, on_complete) => play(prepare_one(spec).delay(ms(spec.delay)).onComplete(on_complete)),
    props: ({ target, to, duration, ease }) => play(prepare(target, to, duration, ease)),
    array: ({ target, key, to, duration, ease }) => play(prepare(target[key], to, duration, ease)),
    keyframes: ({ target, key, values, duration }) =>
      play(prepare(target, { [key]: values }, duration, Easing.Linear.None).repeat(Infinity)),
    rounded: ({ target, key, to, duration, ease }) =>
      play(prepare(target[key], to, duration, ease).onUpdate(round_point)),

    to_point: (target, x, y, { duration, ease }) => play(prepare(target, { x, y }, duration, ease)),
    to_alpha: (target, alpha, { duration, ease }) => play(prepare(target, { alpha }, duration, ease)),
    to_alpha_later: (target, alpha, { duration, ease, delay, on_complete }) =>
      play(prepare(target, { alpha }, duration, ease).delay(ms(delay)).onComplete(on_complete)),

    follower({ target, key, to: first_goal, duration, ease }) {
      // A dynamic tween reads this object in place of copying it on every start.
      const goal = { [key]: first_goal };
      const tween = play(prepare(target, goal, duration, ease).dynamic(true));
      return (to) => {
        goal[key] = to;
        tween.stop().startFromCurrentValues(now);
      };
    },

    chain({ target, key, steps }) {
      const tweens = steps.map((step) => prepare_one({ target, key, ...step }).delay(ms(step.wait)));
      tweens.forEach((tween, index) => tween.chain(tweens[(index + 1) % tweens.length]));
      tweens[0].start(now);
      chained.push(...tweens);
    },
  });
}
