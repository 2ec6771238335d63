export { native_easing } from './hand.js';

function mix_arrays(values, from, to, t) {
  for (let index = 0; index < values.length; index++) values[index] = from[index] + (to[index] - from[index]) * t;
}

/** The limit for the typed-array load. */
export function create_driver() {
  let playing;
  let time = 0;
  return {
    tick(dt) {
      if (!playing) return;
      time += dt;
      const { target, key, from, to, duration, ease } = playing;
      mix_arrays(target[key], from, to, ease(Math.min(time / duration, 1)));
    },
    clear() {
      playing = undefined;
    },
    array(spec) {
      playing = spec;
      time = 0;
    },
  };
}
