// Loads that time the whole life of a tween: its object is born, it starts, it plays for a moment, and it ends.

import { FRAME } from '../clock.js';
import { BASE, endless, SHORT_STEP_TOLERANCE, value_at } from './base.js';
import { draw_cast, MIXED, repeat, short_duration } from './cast.js';

/** The frames of the longest life. */
const LONGEST = 30;

/**
 * Each spec is a place that is always filled: on the frame after its tween ends, a new object is born there. So `size`
 * tweens play on every tick. A life lasts `period` frames, and begins on the frames that leave `phase` over.
 */
function draw_places(context, key, draw_value) {
  const { random, size } = context;
  const cast = draw_cast(context, MIXED);
  return repeat(size, () => {
    const { curve, ease } = cast.easing();
    const duration = short_duration(context);
    const period = Math.ceil(duration / FRAME - 1e-9);
    const [from, to] = repeat(2, () => draw_value(random));
    const phase = random.integer(0, period);
    return { target: undefined, previous: undefined, key, from, to, duration, curve, ease, period, phase };
  });
}

/**
 * All objects are of one class with one property, because the peers take `{ [key]: to }`, which with varying keys
 * costs more than a user's `{ x: to }`. `numbers_of(value)` lists the channels of a value.
 */
function life_load({ method, key, draw_value, give_birth, numbers_of }) {
  return {
    ...BASE,
    unit: 'ns per live animation per tick',
    tolerance: SHORT_STEP_TOLERANCE,
    // Long enough for every place to have seen one life end.
    schedule: endless(repeat(2 * LONGEST, () => 1)),
    draw: (context) => draw_places(context, key, draw_value),
    reset(spec) {
      spec.target = spec.previous = undefined;
    },
    start(driver, specs) {
      // Sorted by period and phase beforehand, so that finding a frame's births costs next to nothing.
      const births = repeat(LONGEST + 1, (period) => repeat(period, () => []));
      for (const spec of specs) births[spec.period][spec.phase].push(spec);
      const wheels = births.filter((wheel) => wheel.some((due) => due.length > 0));
      return (frame) => {
        for (const wheel of wheels) {
          for (const spec of wheel[frame % wheel.length]) {
            spec.previous = spec.target;
            spec.target = give_birth(spec.from);
            driver[method](spec);
          }
        }
      };
    },
    /** The living object must be on its way, and the one before it must have arrived. */
    read: ({ target, previous }) => [...numbers_of(target[key]), ...numbers_of(previous[key])],
    expected(spec, time) {
      const age = (((Math.round(time / FRAME) - spec.phase) % spec.period) + 1) * FRAME;
      const to = numbers_of(spec.to);
      return [...numbers_of(spec.from).map((from, channel) => value_at(spec, from, to[channel], age)), ...to];
    },
  };
}

export const life_number = {
  ...life_load({
    method: 'tween',
    key: 'x',
    draw_value: (random) => random.value(),
    give_birth: (x) => ({ x }),
    numbers_of: (x) => [x],
  }),
  name: 'life_number',
  title: 'Whole life of a number tween',
};

export const life_vector = {
  ...life_load({
    method: 'vector',
    key: 'position',
    draw_value: (random) => ({ x: random.value(), y: random.value(), z: random.value() }),
    give_birth: ({ x, y, z }) => ({ position: { x, y, z } }),
    numbers_of: ({ x, y, z }) => [x, y, z],
  }),
  name: 'life_vector',
  title: 'Whole life of a vector tween',
};
