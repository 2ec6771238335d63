import { check_finite, check_function, check_positive, expected } from '../errors.js';
import { Shape, type Easing } from './curve.js';

/** Clamps the input, and makes both ends exact. */
const pinned =
  (shape: Easing): Easing =>
  (t) =>
    t <= 0 ? 0 : t >= 1 ? 1 : shape(t);

/** The Hermite S-curve of shader languages: no speed at either end. */
export const smoothstep: Easing = /* @__PURE__ */ pinned((t) => t * t * (3 - 2 * t));

/** An S-curve with neither speed nor acceleration at its ends. */
export const smootherstep: Easing = /* @__PURE__ */ pinned((t) => t * t * t * (10 + t * (6 * t - 15)));

/**
 * Moves in `count` equal jumps, each at the end of its interval, as CSS `steps()` does.
 * @example tween(sprite, 'frame', 8, 0.8, steps(8))
 */
export function steps(count: number): Easing {
  if (!Number.isInteger(count) || count < 1) expected('steps', 'count', 'a whole number, 1 or more', count);
  // The nudge keeps a jump on its moment when rounding leaves `t` a hair short of it.
  return pinned((t) => Math.floor(t * count + 1e-9) / count);
}

/** `ease_out_back` with an overshoot of your own. The standard one is 1.70158, which peaks 10% over. */
export function back_out(overshoot: number = Shape.OVERSHOOT): Easing {
  check_finite(overshoot, 'overshoot', 'back_out');
  return pinned((t) => 1 - (1 - t) ** 2 * (1 - t - t * overshoot));
}

/** `ease_out_elastic` with your own swing (1 or more) and period, as a fraction of the duration. */
export function elastic_out(amplitude = 1, period = 0.3): Easing {
  if (!(check_finite(amplitude, 'amplitude', 'elastic_out') >= 1)) {
    expected('elastic_out', 'amplitude', 'a number, 1 or more', amplitude);
  }
  const turn = (2 * Math.PI) / check_positive(period, 'period', 'elastic_out');
  const phase = Math.asin(1 / amplitude);
  return pinned((t) => 1 + amplitude * Math.exp(-Shape.DECAY * t) * Math.sin(t * turn - phase));
}

/** Turns a curve round, so that an `in` becomes an `out`. */
export function reversed(easing: Easing): Easing {
  check_function(easing, 'easing', 'reversed');
  return pinned((t) => 1 - easing(1 - t));
}

/** A curve followed by its reverse, so that an `in` becomes an `in_out`. */
export function mirrored(easing: Easing): Easing {
  check_function(easing, 'easing', 'mirrored');
  return pinned((t) => (t < 0.5 ? easing(2 * t) / 2 : 1 - easing(2 - 2 * t) / 2));
}
