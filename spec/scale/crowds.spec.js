/** The scheduler keeps a crowd in other structures than a few, and the story must be the same. */
import { Scheduler, tween, wait } from 'cotween';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { near } from '../support/assertions.js';
import { recording_scheduler, strict_scheduler } from '../support/schedulers.js';

/** Whole 1,024ths of a second, which add up exactly: ties, parts of a frame, seconds and hours. */
const ticks = fc.oneof(
  fc.constantFrom(16, 256, 1024),
  fc.integer({ min: 1, max: 40 }),
  fc.integer({ min: 1, max: 20_000 }),
  fc.integer({ min: 1, max: 4_000_000 }),
);

const sleeper = fc.record({
  waits: fc.array(ticks, { minLength: 1, maxLength: 3 }),
  control: fc.constantFrom('none', 'none', 'cancel', 'pause and resume'),
});

/** Who wakes when: by time, and then in the order in which they went to sleep. */
function expected_wakes(sleepers) {
  const log = [];
  const asleep = sleepers
    .map(({ waits, control }, id) => ({ id, control, due: waits[0], rest: waits.slice(1) }))
    .filter(({ control }) => control !== 'cancel');
  while (asleep.length) {
    const first = Math.min(...asleep.map(({ due }) => due));
    const [{ id, due, rest }] = asleep.splice(
      asleep.findIndex((each) => each.due === first),
      1,
    );
    log.push([id, due]);
    if (rest.length) asleep.push({ id, due: due + rest[0], rest: rest.slice(1) });
  }
  return log;
}

test('hundreds of sleepers wake by time and then in turn, however they are spread, cancelled or paused', () => {
  const crowd = fc.array(sleeper, { minLength: 20, maxLength: 300, size: 'max' });
  const property = fc.property(crowd, fc.array(ticks, { maxLength: 30 }), (sleepers, frames) => {
    const scheduler = new Scheduler();
    const log = [];
    const tasks = sleepers.map(({ waits }, id) =>
      scheduler.start(function* () {
        for (const each of waits) {
          yield* wait(each / 1024);
          log.push([id, Math.round(scheduler.time * 1024)]);
        }
      }),
    );
    sleepers.forEach(({ control }, id) => control !== 'none' && tasks[id][control === 'cancel' ? 'cancel' : 'pause']());
    for (const task of tasks.toReversed()) task.resume();
    for (const frame of [...frames, 12_000_000]) scheduler.tick(frame / 1024);
    expect(log).toEqual(expected_wakes(sleepers));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a sleeper wakes on time after thousands due at the same moment have been cancelled', () => {
  const scheduler = strict_scheduler();
  const kept = [];
  for (let index = 0; index < 5000; index++) {
    const task = scheduler.start(wait(1));
    if (index % 100) task.cancel();
    else kept.push(task);
  }
  scheduler.tick(0.999);
  expect(scheduler.size).toBe(50);
  scheduler.tick(0.001);
  expect(kept.filter((task) => task.state === 'done')).toHaveLength(50);
});

test('30,000 tweens with different curves each keep their own', () => {
  const curves = [
    ['ease_linear', 0.25],
    ['ease_in_quad', 0.0625],
    ['ease_out_quad', 0.4375],
    [(t) => Math.sqrt(t), 0.5],
  ];
  const scheduler = strict_scheduler();
  const dots = Array.from({ length: 30_000 }, () => ({ x: 0 }));
  dots.forEach((dot, index) => scheduler.start(tween(dot, 'x', index, 1, curves[index % 4][0])));
  scheduler.tick(0.25);
  expect(dots.filter((dot, index) => dot.x !== index * curves[index % 4][1])).toEqual([]);
});

test('on_step hooks run in start order, with their own progress, as their tweens come and go', () => {
  const scheduler = strict_scheduler();
  let log = [];
  const start = (id) => scheduler.start(tween({ x: 0 }, 'x', 1, id + 1, { on_step: (at) => log.push([id, at]) }));
  const tasks = Array.from({ length: 100 }, (_, id) => start(id));
  scheduler.tick(0.25);
  tasks.forEach((task, id) => id % 40 && task.cancel());
  start(100);
  tasks[40].speed = 2;
  log = [];
  scheduler.tick(0.25);
  expect(log).toEqual(
    near([
      [0, 0.5],
      [40, 0.75 / 41],
      [80, 0.5 / 81],
      [100, 0.25 / 101],
    ]),
  );
});

test.each([
  ['cancels it', ({ task }) => task.cancel()],
  ['pauses it', ({ task }) => task.pause()],
  ['pauses the scheduler', ({ scheduler }) => (scheduler.paused = true)],
  ['releases it', ({ scheduler, node }) => scheduler.release(node)],
  ['destroys its owner', ({ owner }) => (owner.destroyed = true), true],
])('an on_step hook is not called when an earlier one %s', (_, act, is_owned) => {
  const { scheduler, errors } = recording_scheduler();
  const log = [];
  const later = { scheduler, node: { x: 0 }, owner: is_owned && { destroyed: false } };
  scheduler.start(tween({ x: 0 }, 'x', 1, 1, { on_step: () => (log.push('first'), act(later)) }));
  const move = tween(later.node, 'x', 1, 1, { on_step: () => log.push('second') });
  later.task = scheduler.start(move, { owner: later.owner });
  scheduler.tick(0.5);
  expect([log, errors]).toEqual([['first'], []]);
});
