// Keyframes, drawn curves, additive tweens, springs and the library's own lerps, each beside the peers that have it.

import { FRAME } from '../clock.js';
import { BASE, endless, NO_GOALS, SHORT_STEP_TOLERANCE, start_each, value_at } from './base.js';
import { draw_tweens, long_duration, MIXED, repeat } from './cast.js';

const FEATURE = { ...BASE, sizes: [1000, 10_000] };

const lacking = (feature, ...peers) => Object.fromEntries(peers.map((peer) => [peer, `it has no ${feature}`]));

/** Four even, straight legs, which is the kind that every peer has. The last leads back to the start. */
export const keyframes = {
  ...FEATURE,
  name: 'keyframes',
  title: 'Looping keyframes',
  schedule: endless([1]),
  has_cycles: true,
  tolerance: SHORT_STEP_TOLERANCE,
  draw: (context) =>
    draw_tweens(context, MIXED, { duration: ({ random }) => random.seconds(1, 3) }).map((spec) =>
      Object.assign(spec, { values: [...repeat(3, context.random.value), spec.from] }),
    ),
  start: start_each('keyframes'),
  expected({ from, values, duration }, time) {
    const legs = ((time / duration) % 1) * values.length;
    const leg = Math.floor(legs);
    const start = values[leg - 1] ?? from;
    return [start + (values[leg] - start) * (legs - leg)];
  },
};

/** Every inner point is a peak or a trough, so the curve is flat there. At each end it has the slope of its chord. */
const POINTS = [
  [0, 0],
  [0.3, 0.8],
  [0.5, 0.5],
  [0.8, 1.1],
  [1, 1],
];

/** The same curve as cubic Béziers, each of four [t, value] points. */
const BEZIERS = POINTS.slice(1).map(([end, to], index) => {
  const [start, from] = POINTS[index];
  const [third, rise] = [(end - start) / 3, (to - from) / 3];
  return [
    [start, from],
    [start + third, start ? from : from + rise],
    [end - third, end < 1 ? to : to - rise],
    [end, to],
  ];
});

const DRAWN = {
  points: POINTS,
  path: `M0,0 ${BEZIERS.map((points) => `C${points.slice(1).join(' ')}`).join(' ')}`,
  at(t) {
    const [[start, a], [, b], [, c], [end, d]] = BEZIERS.find((points) => t <= points[3][0]);
    const u = (t - start) / (end - start);
    return a * (1 - u) ** 3 + 3 * u * (1 - u) * (b * (1 - u) + c * u) + d * u ** 3;
  },
};

export const curve = {
  ...FEATURE,
  name: 'curve',
  title: 'A curve through points',
  cannot: lacking('smooth easing through points', 'anime', 'tweenjs'),
  // GSAP's CustomEase is a table of straight lines.
  tolerance: 3,
  draw: (context) => draw_tweens(context, { ...MIXED, curves: [DRAWN] }),
  start(driver, specs) {
    const ease = driver.drawn_easing(DRAWN);
    for (const spec of specs) driver.tween({ ...spec, ease });
  },
};

export const additive = {
  ...FEATURE,
  name: 'additive',
  title: 'Two additive tweens on a number',
  unit: 'ns per number per tick',
  cannot: lacking('additive tweens', 'gsap', 'tweenjs'),
  draw(context) {
    const move = (cast) => ({ amount: context.random.value(), duration: long_duration(context), ...cast.easing() });
    return draw_tweens(context, MIXED, { extend: (cast) => ({ moves: [move(cast), move(cast)] }) });
  },
  start: start_each('additive'),
  expected: ({ from, moves }, time) => [moves.reduce((sum, move) => sum + value_at(move, 0, move.amount, time), from)],
};

/**
 * Each goal moves by `drift` a frame, and once settled its chaser stays `lag` seconds behind. For a critically damped
 * spring that is 2 / frequency, less half a frame since each new goal counts from the last tick. `quickTo` is given the same lag.
 */
export const follow = {
  ...FEATURE,
  name: 'follow',
  title: 'follow, beside quickTo',
  cannot: lacking('chaser but the one timed under retargeting', 'anime', 'tweenjs'),
  schedule: endless(repeat(240, () => 1)),
  tolerance: SHORT_STEP_TOLERANCE,
  draw(context) {
    const extend = () => {
      const frequency = context.random.between(8, 16);
      return { frequency, lag: 2 / frequency - FRAME / 2, drift: context.random.between(-2, 2) };
    };
    return draw_tweens(context, MIXED, { extend });
  },
  start(driver, specs) {
    const senders = specs.map((spec) => driver.chaser(spec));
    return (frame) => {
      for (let index = 0; index < specs.length; index++) senders[index](specs[index].to + specs[index].drift * frame);
    };
  },
  expected: ({ to, drift, lag }, time) => [to + (drift * (time - lag)) / FRAME],
};

/** The peers' chasers are told when a goal moves, so at rest they have nothing to time. */
export const follow_at_rest = {
  ...follow,
  ...NO_GOALS,
  name: 'follow_at_rest',
  title: 'follow at rest',
  engines: ['cotween'],
  start: start_each('chaser'),
  expected: ({ to }) => [to],
};

export const springs = {
  ...FEATURE,
  name: 'springs',
  title: 'Springs with a velocity',
  cannot: lacking('springs', 'gsap', 'tweenjs'),
  schedule: () => ({ frames: 600, lead_in: [1] }),
  tolerance: SHORT_STEP_TOLERANCE,
  draw: (context) =>
    draw_tweens(context, MIXED).map((spec) => {
      const velocity = (spec.to - spec.from) * context.random.between(0, 2);
      return Object.assign(spec, { stiffness: context.random.between(4, 16), damping: 1, velocity });
    }),
  start: start_each('spring'),
  expected({ from, to, stiffness, damping, velocity }, time) {
    const decay = damping / 2;
    const turn = Math.sqrt(stiffness - decay ** 2);
    const swing =
      (from - to) * Math.cos(turn * time) + ((velocity + decay * (from - to)) / turn) * Math.sin(turn * time);
    return [to + swing * Math.exp(-decay * time)];
  },
};

const point = (random) => ({ x: Math.round(random.value()), y: Math.round(random.value()) });

const point_at = (spec, from, to, time) => ['x', 'y'].map((axis) => value_at(spec, from[axis], to[axis], time));

const as_text = ({ x, y }) => `translate(${x}px, ${y}px)`;

export const strings = {
  ...FEATURE,
  name: 'strings',
  title: 'Strings of two numbers',
  cannot: lacking('string mixing', 'tweenjs'),
  draw(context) {
    const extend = () => {
      const ends = [point(context.random), point(context.random)];
      return { key: 'text', ends, from: as_text(ends[0]), to: as_text(ends[1]) };
    };
    return draw_tweens(context, { ...MIXED, fields: [['text', '']] }, { extend });
  },
  start: start_each('string'),
  read: ({ target }) => target.text.match(/-?[\d.]+(e-\d+)?/g).map(Number),
  expected: (spec, time) => point_at(spec, ...spec.ends, time),
};

export const rounded = {
  ...FEATURE,
  name: 'rounded',
  title: 'Rounded two-channel vectors',
  tolerance: 0.501,
  draw(context) {
    const { random } = context;
    const extend = () => ({
      target: { position: point(random) },
      key: 'position',
      from: point(random),
      to: point(random),
    });
    return draw_tweens(context, MIXED, { extend });
  },
  start: start_each('rounded'),
  reset: (spec) => Object.assign(spec.target.position, spec.from),
  read: ({ target: { position } }) => [position.x, position.y].map((value) => (Number.isInteger(value) ? value : NaN)),
  expected: (spec, time) => point_at(spec, spec.from, spec.to, time),
};
