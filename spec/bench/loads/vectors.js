import { faster, near_hand_loop } from '../goals.js';
import { BASE, start_each, value_at } from './base.js';
import { draw_tweens, MIXED, repeat, UNIFORM } from './cast.js';

/** A load that tweens the `position` of objects. `load_maker` resolves to a function that makes one. */
function position_load(load_maker, draw_point) {
  return {
    ...BASE,
    async draw(context) {
      const make = await load_maker();
      const { random } = context;
      const extend = () => ({ target: make(), key: 'position', from: draw_point(random), to: draw_point(random) });
      return draw_tweens(context, MIXED, { extend });
    },
    start: start_each('vector'),
    reset: (spec) => Object.assign(spec.target.position, spec.from),
    read: (spec) => Object.keys(spec.to).map((axis) => spec.target.position[axis]),
    expected: (spec, time) => Object.keys(spec.to).map((axis) => value_at(spec, spec.from[axis], spec.to[axis], time)),
  };
}

const point_2d = (random) => ({ x: random.value(), y: random.value() });
const point_3d = (random) => ({ x: random.value(), y: random.value(), z: random.value() });

const plain_maker = () => () => ({ position: { x: 0.5, y: 0.5, z: 0.5 } });

export function import_pixi() {
  // PixiJS reads the user agent as it loads, and Node 20 has no navigator.
  globalThis.navigator ??= { userAgent: '' };
  return import('pixi.js');
}

export async function sprite_maker() {
  const { Sprite } = await import_pixi();
  return () => new Sprite();
}

async function mesh_maker() {
  const { BoxGeometry, Mesh, MeshBasicMaterial } = await import('three');
  const geometry = new BoxGeometry();
  const material = new MeshBasicMaterial();
  return () => new Mesh(geometry, material);
}

export const vectors = {
  ...position_load(plain_maker, point_3d),
  name: 'vectors',
  title: 'Three-channel vectors',
};

export const pixi = {
  ...position_load(sprite_maker, point_2d),
  name: 'pixi',
  title: 'PixiJS sprite positions',
  library: 'pixi.js',
};

export const three = {
  ...position_load(mesh_maker, point_3d),
  name: 'three',
  title: 'three.js mesh positions',
  library: 'three',
};

export const typed_array = {
  ...BASE,
  name: 'typed_array',
  title: 'One typed array',
  unit: 'ns per number per tick',
  sizes: [100_000],
  engines: [...BASE.engines, 'hand'],
  drivers: { hand: 'hand_array' },
  goals: { 100_000: [near_hand_loop(2), faster(1)] },
  draw(context) {
    const numbers = () => Float32Array.from(repeat(context.size, context.random.value));
    const extend = () => ({ target: { values: numbers() }, key: 'values', from: numbers(), to: numbers() });
    return draw_tweens({ ...context, size: 1 }, UNIFORM, { extend });
  },
  start: start_each('array'),
  reset: (spec) => spec.target.values.set(spec.from),
  read: (spec) => spec.target.values,
  expected: (spec, time) => spec.from.map((from, index) => value_at(spec, from, spec.to[index], time)),
};
