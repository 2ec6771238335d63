import { addEntity, createEntityIndex, createWorld, entityExists, getId, removeEntity, withVersioning } from 'bitecs';
import { is_alive, tween } from 'cotween';
import { expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { each_frame, expect_near, play } from './support/frames.js';

const scheduler_for = (world) =>
  strict_scheduler({ is_alive: (thing) => (typeof thing === 'number' ? entityExists(world, thing) : is_alive(thing)) });

it.each([
  ['a typed array', new Float32Array(3)],
  ['an array', [0, 0, 0]],
])('moves store[eid] in %s', (_, store) => {
  const world = createWorld();
  const [one, two] = [addEntity(world), addEntity(world)];
  play([tween(store, one, 8, 1), tween(store, two, 4, 1)], (t) => expect_near(store, [0, 8 * t, 4 * t]));
});

it('moves a sparse store through a path, in place', () => {
  const eid = addEntity(createWorld());
  const x = Object.assign([], { [eid]: 0 });
  play(tween({ x }, `x.${eid}`, 8, 1), (t) => expect_near([x[eid]], [8 * t]));
});

it('cancels the task of a removed entity', () => {
  const world = createWorld();
  const [scheduler, eid, x] = [scheduler_for(world), addEntity(world), new Float32Array(3)];
  const task = scheduler.start(tween(x, eid, 8, 1), { owner: eid });
  scheduler.tick(0.5);
  removeEntity(world, eid);
  each_frame(scheduler, () => expect(x[eid]).toBe(4));
  expect(task.state).toBe('cancelled');
});

it('spares the next holder of a reused id, if its tasks are cancelled on removal', () => {
  const world = createWorld();
  const [scheduler, eid, x] = [scheduler_for(world), addEntity(world), new Float32Array(3)];
  scheduler.start(tween(x, eid, 8, 1), { owner: eid });
  scheduler.tick(0.5);
  scheduler.cancel(eid);
  removeEntity(world, eid);
  expect(addEntity(world)).toBe(eid);
  x[eid] = 100;
  each_frame(scheduler, () => expect(x[eid]).toBe(100));
});

it('tells a reused id from the old one, with versioning', () => {
  const index = createEntityIndex(withVersioning(8));
  const world = createWorld(index);
  const [scheduler, eid, x] = [scheduler_for(world), addEntity(world), new Float32Array(3)];
  const slot = getId(index, eid);
  scheduler.start(tween(x, slot, 8, 1), { owner: eid });
  removeEntity(world, eid);
  expect(getId(index, addEntity(world))).toBe(slot);
  each_frame(scheduler, () => expect(x[slot]).toBe(0));
});
