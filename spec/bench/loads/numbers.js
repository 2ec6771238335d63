import { faster, near_hand_loop } from '../goals.js';
import { BASE, endless, NO_GOALS, SHORT_STEP_TOLERANCE, start_each, value_at } from './base.js';
import { draw_tweens, MIXED, UNIFORM } from './cast.js';
import { CURVES, CUSTOM_CURVES } from './curves.js';

export const uniform = {
  ...BASE,
  name: 'uniform',
  title: 'Uniform numbers',
  engines: [...BASE.engines, 'hand'],
  goals: { 10_000: [faster(7), near_hand_loop(2)] },
  other_goals: [faster(7)],
  draw: (context) => draw_tweens(context, UNIFORM),
};

export const mixed = {
  ...BASE,
  name: 'mixed',
  title: 'Mixed classes, properties, easings',
  goals: {},
  other_goals: [faster(5)],
  goal_beyond_v8: faster(2.5),
  draw: (context) => draw_tweens(context, MIXED),
};

// The engines disagree on whether the way back replays the easing or reverses it. For these curves that is the same.
const SYMMETRIC_CURVES = CURVES.filter(({ mode }) => mode === 'in_out');

export const yoyo = {
  ...BASE,
  name: 'yoyo',
  title: 'Yoyo repeats',
  schedule: endless([1]),
  has_cycles: true,
  tolerance: SHORT_STEP_TOLERANCE,
  draw: (context) =>
    draw_tweens(context, { ...MIXED, curves: SYMMETRIC_CURVES }, { duration: ({ random }) => random.seconds(0.2, 1) }),
  start: start_each('yoyo'),
  expected: (spec, time) => BASE.expected(spec, spec.duration - Math.abs((time % (2 * spec.duration)) - spec.duration)),
};

export const custom_easing = {
  ...BASE,
  name: 'custom_easing',
  title: 'Custom easing',
  draw: (context) => draw_tweens(context, { ...MIXED, curves: CUSTOM_CURVES }),
};

/** cotween checks on every tick that each owner is alive. The peers have no such thing, and play plain tweens. */
export const owners = {
  ...BASE,
  name: 'owners',
  title: 'Owners',
  draw: (context) => draw_tweens(context, { ...MIXED, fields: [['destroyed', false]] }),
  start(driver, specs) {
    for (const spec of specs) driver.owned(spec, spec.target);
  },
};

export const tween_props = {
  ...BASE,
  name: 'tween_props',
  title: 'tween_props, three properties',
  draw(context) {
    const { random } = context;
    const values = (keys) => Object.fromEntries(keys.map((key) => [key, random.value()]));
    const extend = (cast) => {
      const keys = random.sample(cast.keys, 3);
      return { from: values(keys), to: values(keys) };
    };
    return draw_tweens(context, MIXED, { extend });
  },
  start: start_each('props'),
  reset: (spec) => Object.assign(spec.target, spec.from),
  read: (spec) => Object.keys(spec.to).map((key) => spec.target[key]),
  expected: (spec, time) => Object.keys(spec.to).map((key) => value_at(spec, spec.from[key], spec.to[key], time)),
};

const unpack = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];

export const colours = {
  ...BASE,
  name: 'colours',
  title: 'Packed colours',
  draw(context) {
    const colour = () => context.random.integer(0x100, 0x1000000);
    // Overshoot is left out: cotween clamps it for colours, and the peers' drivers would need extra work to match.
    const curves = CURVES.filter(({ family }) => family !== 'back');
    const extend = () => ({ key: 'tint', from: colour(), to: colour() });
    return draw_tweens(context, { ...MIXED, curves, fields: [['tint', 0]] }, { extend });
  },
  start: start_each('colour'),
  read: (spec) => unpack(spec.target.tint),
  expected(spec, time) {
    const to = unpack(spec.to);
    return unpack(spec.from).map((from, channel) => value_at(spec, from, to[channel], time));
  },
  tolerance: 0.501,
};

export const ecs = {
  ...mixed,
  ...NO_GOALS,
  name: 'ecs',
  title: 'ECS components, string ids',
  drivers: { cotween: 'cotween_ecs' },
};

export const ecs_indexed = {
  ...BASE,
  name: 'ecs_indexed',
  title: 'ECS components, number ids',
  drivers: { cotween: 'cotween_ecs_indexed' },
  // Every update has to look each entity up again, which the peers do not.
  goals: {},
  other_goals: [faster(1)],
  goal_beyond_v8: faster(1),
  draw: mixed.draw,
};

export const bare_loop = {
  ...mixed,
  ...NO_GOALS,
  name: 'bare_loop',
  title: 'Bare next(dt) loop',
  drivers: { cotween: 'cotween_bare' },
};
