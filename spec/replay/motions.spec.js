import {
  all,
  curve,
  follow,
  keyframes,
  lerp_round,
  lerp_string,
  race,
  shake,
  spring,
  stagger,
  tween,
  wait,
} from 'cotween';
import { record } from 'cotween/replay';
import { expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

const make_world = () => ({ x: 0, y: 0, width: '0px', spot: { x: 0, y: 0 }, row: [0, 0, 0] });
const HOP = [
  { at: 0.3, value: 40, easing: 'ease-out' },
  { at: 1, value: 10 },
];

const SCRIPTS = {
  keyframes: (world) => keyframes(world, 'x', HOP, 0.4, { repeat: 3, repeat_mode: 'yoyo' }),
  curve: (world) => tween(world, 'x', 100, 1, curve([[0.4, 1.2]])),
  stagger: ({ row }) =>
    stagger(
      0.3,
      row.map((_, index) => tween(row, index, 9, 1)),
      { from: 'center' },
    ),
  additive: (world) => all([tween(world, 'x', 100, 0.5), tween(world, 'x', 32, 1, { additive: true, delay: 0.1 })]),
  lerp_string: (world) => tween(world, 'width', '80px', 1, { lerp: lerp_string }),
  lerp_round: (world) => tween(world, 'spot', { x: 33, y: -71 }, 1, { lerp: lerp_round }),
  follow: (world) => race([tween(world, 'x', 100, 1), follow(world, 'y', () => world.x)]),
  'a spring with a velocity': (world) => spring(world, 'x', 0, { duration: 1, bounce: 0.6, velocity: 300 }),
  'an eased shake': (world) => shake(world, 'x', 5, 1, { easing: 'ease-in' }),
  'an endless shake': (world) => all([race([shake(world, 'x', 5, Infinity), wait(1)]), tween(world, 'x', 50, 1)]),
};

function start(script, from) {
  const scheduler = strict_scheduler();
  const world = make_world();
  const scene = record(scheduler, script, { setup: () => Object.assign(world, make_world()), version: 1, from });
  return { scheduler, world, scene };
}

it.each(Object.entries(SCRIPTS))('%s, saved in mid-move, loads where it was and goes on alike', (_, script) => {
  const original = start(script);
  tick_times(original.scheduler, 35, 1 / 60);
  expect(original.world).not.toEqual(make_world());
  const loaded = start(script, JSON.stringify(original.scene.save()));
  for (const frames of [0, 10, 120]) {
    for (const { scheduler } of [original, loaded]) tick_times(scheduler, frames, 1 / 60);
    expect(loaded.world).toEqual(near(original.world));
  }
  expect(loaded.scene.task.state).toBe('done');
});
