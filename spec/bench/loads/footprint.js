import { at_most, under } from '../goals.js';
import { BASE } from './base.js';
import { ecs, mixed, uniform, yoyo } from './numbers.js';
import { retarget_start, retarget_to } from './turnover.js';
import { pixi, three, vectors } from './vectors.js';

export const memory = {
  ...uniform,
  name: 'memory',
  title: 'Memory per live tween',
  measure: 'memory',
  unit: 'bytes per tween',
  engines: BASE.engines,
  // Smaller scenes are mostly noise.
  usual_size: 10_000,
  goals: { 10_000: [under(400)], 100_000: [under(400)] },
  other_goals: [],
};

export const memory_vector = {
  ...vectors,
  name: 'memory_vector',
  title: 'Memory per live vector tween',
  measure: memory.measure,
  unit: memory.unit,
  usual_size: memory.usual_size,
  goals: { 10_000: [under(900)], 100_000: [under(900)] },
  other_goals: [],
};

/** How many frames of retargeting come before the reading. Whatever a replaced tween leaves behind counts this many times. */
const RETARGETS = 10;

const retarget_memory = (load) => ({
  ...load,
  name: `memory_${load.name}`,
  title: `Memory: ${load.title}`,
  measure: memory.measure,
  unit: 'bytes per object',
  usual_size: memory.usual_size,
  engines: ['cotween'],
  frames_before_reading: RETARGETS,
  goals: {},
  other_goals: [],
});

export const memory_retarget_start = retarget_memory(retarget_start);
export const memory_retarget_to = retarget_memory(retarget_to);

export const bundle = {
  ...BASE,
  name: 'bundle',
  title: 'Size of tween and Scheduler',
  measure: 'bundle',
  unit: 'bytes, minified and gzipped',
  sizes: [1],
  goals: { 1: [at_most(34_500)] },
};

export const bundle_readme = {
  ...bundle,
  name: 'bundle_readme',
  title: "Size of the README's example",
  page: 'README.md',
  engines: ['cotween'],
  goals: {},
  other_goals: [],
};

/** Room for a few boxed numbers in a whole tick. One allocation per animation would be over a thousand times this. */
const NOTHING_PER_ANIMATION = at_most(100);

function allocation_load(load, size) {
  return {
    ...load,
    name: `alloc_${load.name}`,
    title: `Allocation: ${load.title}`,
    measure: 'allocation',
    unit: 'bytes per tick',
    sizes: [size],
    engines: ['cotween'],
    goals: {},
    other_goals: [NOTHING_PER_ANIMATION],
  };
}

export const allocations = [
  ...[uniform, mixed, yoyo, vectors, pixi, three].map((load) => allocation_load(load, 10_000)),
  allocation_load(ecs, 100_000),
  allocation_load({ ...yoyo, name: 'ecs_yoyo', title: 'ECS components, yoyo', drivers: ecs.drivers }, 100_000),
];
