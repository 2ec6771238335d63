import { PEERS } from '../engines.js';
import { faster } from '../goals.js';

export const SIZES = [100, 1000, 10_000, 100_000];

/** The value of a tween from `from` to `to` after `time` seconds. */
export function value_at({ curve, duration }, from, to, time) {
  return from + (to - from) * curve.at(Math.min(Math.max(time / duration, 0), 1));
}

/** A load's `start` that hands each spec to one method of the driver. */
export const start_each = (method) => (driver, specs) => {
  for (const spec of specs) driver[method](spec);
};

/** A schedule for tweens that never end: `lead_in` lists the frames of each untimed tick that comes first. */
export const endless = (lead_in) => () => ({ frames: Infinity, lead_in });

/** For a load that is only reported. */
export const NO_GOALS = { goals: {}, other_goals: [] };

const USUAL_GOALS = { 100: [faster(2)], 1000: [faster(2)], 10_000: [faster(1.5)], 100_000: [faster(1)] };

/**
 * What a load is unless it says otherwise: long tweens of one number each, timed while they tick.
 * Every load adds `name`, `title` and `draw(context)`, which returns its specs: plain data, one per animation.
 */
export const BASE = {
  /** A file in measures/. */
  measure: 'ticks',
  unit: 'ns per animation per tick',
  sizes: SIZES,
  engines: ['cotween', ...PEERS],
  /** Files in drivers/, by engine, where they are not the engine's usual one. */
  drivers: {},
  /** Why an engine cannot run the load, by engine. */
  cannot: {},
  /** Goals in Node and Chromium, by size and for the sizes not listed. */
  goals: USUAL_GOALS,
  other_goals: [faster(1)],
  /** The goal at 1,000 on JavaScriptCore and Firefox, for a load that has one in Node. */
  goal_beyond_v8: faster(1.2),
  /** The figure is the median of this many processes. */
  processes: 1,

  /** The scene is restarted after `frames`. Timing starts a third of the way in, where any easing has visibly moved. */
  schedule(size) {
    const third = Math.max(120, Math.ceil(6e6 / size));
    return { frames: 3 * third, lead_in: [1, third] };
  },
  /** Starts the animations. It may return a function to call with the frame number before each tick. */
  start: start_each('tween'),
  reset(spec) {
    spec.target[spec.key] = spec.from;
  },
  /** `read` and `expected` return lists of numbers, which must agree within `tolerance`. Values span 0 to 1,000. */
  read: (spec) => [spec.target[spec.key]],
  expected: (spec, time) => [value_at(spec, spec.from, spec.to, time)],
  tolerance: 0.001,
};

/** GSAP rounds time to 0.1 µs, which shows in the steepest part of a 0.1 s step. */
export const SHORT_STEP_TOLERANCE = 0.02;
