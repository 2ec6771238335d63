import { FRAME } from '../clock.js';
import { CURVES } from './curves.js';

const PROPERTY_NAMES =
  'x y z alpha rotation width height opacity angle radius volume zoom health charge depth glow pitch tilt'.split(' ');

export const UNIFORM = { classes: 1, properties: 1, easings: 1 };
export const MIXED = { classes: 8, properties: 6, easings: 8 };

/** Every call makes a distinct class, with a hidden class of its own in the JavaScript engine. */
function define_class(fields) {
  return class {
    constructor() {
      for (const [key, value] of fields) this[key] = value;
    }
  };
}

/**
 * Draws the classes, property names and easings of a load, and returns functions that draw from those.
 * `fields` are [key, value] pairs that every class has besides the drawn numbers.
 */
export function draw_cast({ random, native_easing }, { classes, properties, easings, curves = CURVES, fields = [] }) {
  const keys = random.sample(PROPERTY_NAMES, properties);
  const numbers = keys.map((key) => [key, 0.5]);
  const types = Array.from({ length: classes }, () => define_class([...random.sample(numbers, properties), ...fields]));
  const pairs = random
    .sample(curves, easings)
    .map((curve) => ({ curve, ease: curve.family ? native_easing(curve) : curve.at }));

  return {
    keys,
    target: () => new (random.pick(types))(),
    key: () => random.pick(keys),
    /** `curve` is the reference easing and `ease` is the measured engine's version of it. */
    easing: () => random.pick(pairs),
  };
}

export const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const short_duration = ({ random }) => random.seconds(0.1, 0.5);

/** A duration that outlasts the scene, so that no tween ends while it is timed. */
export const long_duration = ({ random, frames }) => random.seconds(1.01 * frames * FRAME, 2 * frames * FRAME);

/** Draws `size` tweens of one number each. `extend(cast)` adds or replaces fields of each. */
export function draw_tweens(context, variety, { duration = long_duration, extend } = {}) {
  const { random, size } = context;
  const cast = draw_cast(context, variety);
  return repeat(size, () => {
    const { curve, ease } = cast.easing();
    const spec = {
      target: cast.target(),
      key: cast.key(),
      from: random.value(),
      to: random.value(),
      duration: duration(context),
      curve,
      ease,
    };
    return Object.assign(spec, extend?.(cast));
  });
}
