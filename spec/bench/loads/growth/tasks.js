import {
  all,
  fork,
  join,
  Scheduler,
  sequence,
  shake,
  skippable,
  spring,
  tween,
  tween_props,
  wait,
} from '../../../../dist/index.js';
import { repeat } from '../cast.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const properties = (size, value) => Object.fromEntries(repeat(size, (index) => [`p${index}`, value]));

export function list_indices(size) {
  const [scheduler, node] = [new Scheduler(), { list: repeat(size, () => 0) }];
  function work() {
    repeat(size, (index) => scheduler.start(tween(node, `list.${index}`, 1, 1)));
    scheduler.tick(0.5);
    scheduler.tick(1);
  }
  return { work, read: () => sum(node.list), expected: size };
}

export function spring_retargets(size) {
  const [scheduler, node] = [new Scheduler(), { list: repeat(size, () => 0) }];
  function work() {
    for (const target of [1, 2]) {
      scheduler.start(spring(node, 'list', target));
      scheduler.tick(0.1);
    }
    repeat(size, (index) => scheduler.start(spring(node.list, index, 3)));
    scheduler.tick(60);
  }
  return { work, read: () => sum(node.list), expected: 3 * size };
}

export function props_retargets(size) {
  const [scheduler, node] = [new Scheduler(), properties(size, 0)];
  const targets = [properties(size, 1), properties(size, 2)];
  function work() {
    for (const target of targets) {
      scheduler.start(tween_props(node, target, 1));
      scheduler.tick(0.1);
    }
    repeat(size, (index) => scheduler.start(tween(node, `p${index}`, 3, 1)));
    scheduler.tick(1);
  }
  return { work, read: () => sum(Object.values(node)), expected: 3 * size };
}

function with_shakes(size, stop) {
  const [scheduler, node] = [new Scheduler(), { x: 7 }];
  function work() {
    const tasks = repeat(size, () => scheduler.start(shake(node, 'x', 1, 1)));
    scheduler.tick(0.1);
    tasks.forEach(stop);
  }
  return { work, read: () => node.x + scheduler.size, expected: 7 };
}

export const shakes = (size) => with_shakes(size, (task) => task.cancel());
export const shakes_skip = (size) => with_shakes(size, (task) => task.skip());

/** Skips a group of branches. Each is given a node, which it must leave at 1. */
function skipped(size, branch) {
  const nodes = repeat(size, () => ({ x: 0 }));
  const work = () => new Scheduler().start(all(nodes.flatMap((node, index) => branch(node, index / size)))).skip();
  return { work, read: () => sum(nodes.map(({ x }) => x)), expected: size };
}

export const skippables = (size) =>
  skipped(size, (node, delay) => sequence([wait(delay), skippable(wait(5)), tween(node, 'x', 1, 1)]));

export const joins = (size) =>
  skipped(
    size,
    (node, delay) =>
      function* () {
        yield* wait(delay);
        yield* join(yield* fork(tween(node, 'x', 1, 1)));
      },
  );

export const endless = (size) =>
  skipped(size, (node, delay) => [tween({ x: 0 }, 'x', 1, 1 + delay, { repeat: -1 }), tween(node, 'x', 1, delay)]);

export function releases(size) {
  const scheduler = new Scheduler();
  const nodes = repeat(size, () => ({ x: 0, position: { x: 0, y: 0 } }));
  for (const node of nodes) for (const key of ['x', 'position']) scheduler.start(tween(node, key, 1, 1));
  return { work: () => nodes.forEach((node) => scheduler.release(node)), read: () => scheduler.size, expected: 0 };
}

export function child_owners(size) {
  const scheduler = new Scheduler();
  const nodes = repeat(size, () => ({ x: 0 }));
  const tasks = nodes.map((node) => scheduler.child().to(node, { x: 1 }, 1));
  const read = () => tasks.filter(({ state }) => state === 'cancelled').length;
  return { work: () => nodes.forEach((node) => scheduler.cancel(node)), read, expected: size };
}

export function delays(size) {
  const [scheduler, node] = [new Scheduler(), { x: 0 }];
  function work() {
    repeat(size, (index) => scheduler.start(tween(node, 'x', 1, 0.5, { delay: index, relative: true })));
    scheduler.tick(size);
  }
  return { work, read: () => node.x, expected: size };
}
