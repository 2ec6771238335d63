// Loads that start and end tweens. `round(scene, timed)` plays one from the start, and wraps what counts in `timed`.

import { FRAME } from '../clock.js';
import { BASE, endless, NO_GOALS, SHORT_STEP_TOLERANCE } from './base.js';
import { draw_tweens, MIXED, short_duration, UNIFORM } from './cast.js';
import { CURVES } from './curves.js';
import { vectors } from './vectors.js';

const SHORT_TWEENS = {
  ...BASE,
  measure: 'rounds',
  unit: 'ns per tween',
  tolerance: SHORT_STEP_TOLERANCE,
  draw: (context) => draw_tweens(context, MIXED, { duration: short_duration }),
};

function start_and_tick(scene, timed) {
  timed(() => {
    scene.start();
    scene.play(1);
  });
  scene.check();
}

/** Uniform, because the peers take `{ [key]: to }`, which with varying keys costs more than a user's `{ x: to }`. */
export const create = {
  ...SHORT_TWEENS,
  ...NO_GOALS,
  name: 'create',
  title: 'Create and first tick',
  draw: (context) => draw_tweens(context, UNIFORM, { duration: short_duration }),
  round: start_and_tick,
};

export const create_vector = {
  ...vectors,
  name: 'create_vector',
  title: 'Create a vector tween, and first tick',
  measure: 'rounds',
  unit: create.unit,
  round: start_and_tick,
};

const TWEENS_PER_OWNER = 4;
const CANCEL_FRAME = 4;

/** Times the cancelling of every owner in turn and the next tick, which is when some engines drop a tween. */
export const cancel = {
  ...SHORT_TWEENS,
  ...NO_GOALS,
  name: 'cancel',
  title: 'Cancelling by owner',
  start(driver, specs) {
    const owners = [];
    specs.forEach((spec, index) => {
      if (index % TWEENS_PER_OWNER === 0) owners.push(spec.target);
      driver.owned(spec, owners.at(-1));
    });
    return (frame) => {
      if (frame > CANCEL_FRAME) for (const owner of owners) driver.cancel(owner);
    };
  },
  round(scene, timed) {
    scene.start();
    scene.jump(CANCEL_FRAME);
    timed(() => scene.play(1));
    scene.check();
  },
  expected: (spec) => BASE.expected(spec, CANCEL_FRAME * FRAME),
};

/** Many tweens whose starts are spread over `spread` seconds, timed from creation until the caller hears of the end. */
function group_load(spread) {
  const half_frames = Math.ceil((spread + 0.5) / FRAME / 2) + 1;
  let has_ended = false;
  return {
    ...SHORT_TWEENS,
    unit: 'ns per tween, start to end',
    draw: (context) =>
      SHORT_TWEENS.draw(context).map((spec, index) => Object.assign(spec, { delay: (index * spread) / context.size })),
    start(driver, specs) {
      has_ended = false;
      driver.group(specs, specs[0].gap ?? spread / specs.length, () => {
        has_ended = true;
      });
    },
    round(scene, timed) {
      timed(() => {
        scene.start();
        scene.play(half_frames);
      });
      scene.check();
      timed(() => scene.play(half_frames));
      scene.check();
      if (!has_ended) throw new Error('The group never reported its end');
    },
    expected: (spec, time) => BASE.expected(spec, time - spec.delay),
  };
}

export const all = { ...group_load(0), name: 'all', title: 'all of many' };

export const stagger = { ...group_load(0.5), name: 'stagger', title: 'stagger of many' };

/** The peers are handed each tween's delay, while cotween works them out from the grid. */
export const stagger_grid = {
  ...stagger,
  name: 'stagger_grid',
  title: 'stagger from the centre of a grid',
  draw(context) {
    const side = Math.ceil(Math.sqrt(context.size));
    const [middle, gap] = [(side - 1) / 2, 0.5 / side];
    const spread = { from: 'center', grid: [side, side] };
    return stagger.draw(context).map((spec, index) => {
      const delay = gap * Math.hypot((index % side) - middle, Math.floor(index / side) - middle);
      return Object.assign(spec, { delay, gap, spread });
    });
  },
};

// Only the first frame of each tween ever plays, so a curve that starts flat would not move at all.
const QUICK_CURVES = CURVES.filter(({ mode }) => mode === 'out');

/** Before every tick, each object is sent from where it is towards a goal that moves by `drift` a frame. */
export const retarget = {
  ...BASE,
  name: 'retarget',
  title: 'Retargeting every frame',
  schedule: endless([1]),
  tolerance: SHORT_STEP_TOLERANCE,
  draw(context) {
    const extend = () => ({ drift: context.random.between(-2, 2) });
    return draw_tweens(context, { ...MIXED, curves: QUICK_CURVES }, { duration: short_duration, extend });
  },
  start(driver, specs) {
    const senders = specs.map((spec) => driver.follower(spec));
    return (frame) => {
      for (let index = 0; index < specs.length; index++) senders[index](specs[index].to + specs[index].drift * frame);
    };
  },
  /** Each frame closes the same share of the gap, so the value settles geometrically to a fixed lag behind the goal. */
  expected({ from, to, drift, duration, curve }, time) {
    const frame = Math.round(time / FRAME);
    const share = curve.at(FRAME / duration);
    const lag = (drift * (1 - share)) / share;
    return [to + drift * frame - lag + (from - to + lag) * (1 - share) ** frame];
  },
};

/** A game writes its target's keys out, so this pair moves `x` alone. */
export const retarget_start = {
  ...retarget,
  ...NO_GOALS,
  name: 'retarget_start',
  title: 'Retargeting x every frame, with start',
  engines: ['cotween'],
  draw: (context) => retarget.draw(context).map((spec) => ({ ...spec, target: { x: 0.5 }, key: 'x' })),
};

export const retarget_to = {
  ...retarget_start,
  name: 'retarget_to',
  title: 'Retargeting x every frame, with to',
  drivers: { cotween: 'cotween_to' },
};
