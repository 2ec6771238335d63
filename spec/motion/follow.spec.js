import { all, follow, race, spring, tween, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';
import { in_script, watched } from '../support/scripts.js';

/** Critically damped, at 10 radians a second. */
const PHYSICS = { stiffness: 100, damping: 20 };
const left_of = (offset, velocity, t) => (offset + (velocity + 10 * offset) * t) * Math.exp(-10 * t);

describe.each(drivers)('follow %s', (_, play) => {
  it('swings to its target, and again after it has come to rest', () => {
    const camera = { x: 0 };
    let goal = 100;
    const player = play(follow(camera, 'x', () => goal, PHYSICS));
    expect(trace(player, [0.1, 60], () => camera.x)).toEqual([near(100 + left_of(-100, 0, 0.1)), 100]);
    goal = 40;
    expect(trace(player, [0.2, 60], () => camera.x)).toEqual([near(40 + left_of(60, 0, 0.2)), 40]);
    expect(player.done).toBe(false);
  });

  it('keeps to a numerical spring behind a target that moves on every frame', () => {
    const camera = { position: { x: 0, y: 5 } };
    const hero = { x: 0, y: 5 };
    const player = play(follow(camera, 'position', () => hero, { stiffness: 80, damping: 6 }));
    let [x, velocity] = [0, 0];
    for (let frame = 1; frame <= 90; frame++) {
      hero.x = 50 * Math.sin(frame / 9);
      for (let step = 0; step < 2000; step++) x += (velocity += (80 * (hero.x - x) - 6 * velocity) / 120_000) / 120_000;
      player.tick(1 / 60);
      expect(camera.position).toEqual({ x: near(x, 1), y: 5 });
    }
  });
});

describe.each([6, 30, 60, 144])('a new target counts from the last write, at %i Hz', (rate) => {
  const play = (scheduler, seconds) => tick_times(scheduler, Math.round(seconds * rate), 1 / rate);

  describe.each([
    ['follow', follow],
    ['spring', spring],
  ])('for a %s', (_, start) => {
    it.each([0, 0.5])('that has rested for %d s', (seconds) => {
      const scheduler = strict_scheduler();
      const camera = { x: 0 };
      let goal = 0;
      scheduler.start(start(camera, 'x', () => goal, PHYSICS));
      play(scheduler, seconds);
      goal = 500;
      play(scheduler, 1 / 6);
      expect(camera.x).toBeCloseTo(500 + left_of(-500, 0, 1 / 6), 6);
      expect(Math.round(camera.x)).toBe(248);
    });

    it('in mid-swing, after a delay and a pause', () => {
      const scheduler = strict_scheduler();
      const camera = { x: 0 };
      let goal = 100;
      const task = scheduler.start(start(camera, 'x', () => goal, { ...PHYSICS, delay: 0.4 }));
      play(scheduler, 0.5);
      task.pause();
      goal = -200;
      play(scheduler, 1);
      task.resume();
      play(scheduler, 1 / 6);
      // After 0.1 s it has 200 / e to go, at 1,000 / e a second.
      expect(camera.x).toBeCloseTo(-200 + left_of(300 - 200 / Math.E, 1000 / Math.E, 1 / 6), 6);
    });
  });

  it('for a follow that has long been at rest', () => {
    const scheduler = strict_scheduler();
    const camera = { x: 0 };
    let goal = 0;
    scheduler.start(follow(camera, 'x', () => goal, PHYSICS));
    play(scheduler, 5);
    goal = 500;
    play(scheduler, 1 / 6);
    expect(Math.round(camera.x)).toBe(248);
  });

  it.each([0.501, 2 / 3])('for a spring of %d s, even in the tick in which it would have ended', (duration) => {
    const scheduler = strict_scheduler();
    const camera = { x: 0 };
    let goal = 100;
    const task = scheduler.start(spring(camera, 'x', () => goal, { duration }));
    play(scheduler, 0.5);
    goal = 500;
    play(scheduler, 1);
    expect([camera.x, task.result, task.time]).toEqual([500, true, near(0.5 + duration)]);
  });
});

it('ends a spring in one long tick, even if its target is never the same twice', () => {
  const scheduler = strict_scheduler();
  const node = { x: 0 };
  let asked = 0;
  const task = scheduler.start(spring(node, 'x', () => ++asked, { duration: 1 }));
  scheduler.tick(60);
  expect([node.x, task.result, task.time]).toEqual([asked, true, 1]);
});

describe('follow', () => {
  it('writes nothing at rest, until the game moves the property', () => {
    const scheduler = strict_scheduler();
    const { node, writes } = watched();
    scheduler.start(follow(node, 'x', () => 10));
    scheduler.tick(5);
    tick_times(scheduler, 10, 0.1);
    expect(writes).toEqual([10]);
    node.x = 3;
    scheduler.tick(0.1);
    expect(node.x).toBe(10);
  });

  it('takes the velocity of a tween, and hands its own to a spring', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 100, 2));
    scheduler.tick(1);
    const task = scheduler.start(in_script(follow(node, 'x', () => 0, PHYSICS)));
    scheduler.tick(0.1);
    expect(node.x).toBeCloseTo(left_of(50, 50, 0.1), 4);
    scheduler.start(spring(node, 'x', 0, PHYSICS));
    scheduler.tick(0.1);
    expect([node.x, task.result]).toEqual([near(left_of(50, 50, 0.2), 4), false]);
  });

  it('ends with false when it is released, or its object dies', () => {
    const scheduler = strict_scheduler();
    const nodes = [{ x: 0 }, { x: 0, destroyed: false }];
    const tasks = nodes.map((node) => scheduler.start(in_script(follow(node, 'x', () => 1))));
    scheduler.tick(9);
    scheduler.release(nodes[0]);
    nodes[1].destroyed = true;
    tick_times(scheduler, 2, 0.1);
    expect(tasks.map(({ result }) => result)).toEqual([false, false]);
  });

  it('comes to rest on its target and ends, when it alone holds up a skip', () => {
    const [hero, camera] = [{ x: 0 }, { x: 0 }];
    const task = strict_scheduler().start(all([follow(camera, 'x', () => hero.x), tween(hero, 'x', 300, 2)]));
    task.skip();
    expect([camera.x, task.result]).toEqual([300, [true, true]]);
  });

  it('is where watching leaves it, after a skip of a race', () => {
    const [watching, skipping] = [(scheduler) => tick_times(scheduler, 90, 1 / 60), (_, task) => task.skip()].map(
      (finish) => {
        const scheduler = strict_scheduler();
        const [hero, camera] = [{ x: 0 }, { x: 0 }];
        finish(
          scheduler,
          scheduler.start(race([follow(camera, 'x', () => hero.x), tween(hero, 'x', 300, 2), wait(1)])),
        );
        return camera.x;
      },
    );
    expect(watching).toBeGreaterThan(100);
    expect(skipping).toBeCloseTo(watching, 6);
  });

  it('fails, and writes no NaN, when its target stops being a number', () => {
    const { scheduler, errors } = recording_scheduler();
    const node = { x: 0 };
    let goal = 5;
    scheduler.start(follow(node, 'x', () => goal));
    scheduler.tick(9);
    goal = NaN;
    scheduler.tick(0.1);
    expect([node.x, errors.map(String)]).toEqual([5, [expect.stringContaining("follow('x'): the target")]]);
  });

  it('notices a death flag that one of many objects has gained', () => {
    const scheduler = strict_scheduler();
    const nodes = Array.from({ length: 100 }, () => ({ x: 0 }));
    for (const node of nodes) scheduler.start(follow(node, 'x', () => 1));
    for (const index of [0, 50, 99]) nodes[index].destroyed = true;
    tick_times(scheduler, 14, 0.1);
    expect(scheduler.size).toBe(97);
  });

  it('takes delay, from and velocity', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(follow(node, 'x', () => 0, { ...PHYSICS, delay: 1, from: 7, velocity: 30 }));
    expect(trace(scheduler, [0.5, 0.6], () => node.x)).toEqual(near([7, left_of(7, 30, 0.1)]));
  });

  it.each([
    ['a function', () => follow({ x: 0 }, 'x', 5)],
    ['on_complete', () => follow({ x: 0 }, 'x', () => 5, { on_complete() {} })],
    ["no property 'y'", () => follow({ x: 0 }, 'y', () => 5)],
  ])('refuses bad input: %s', (words, call) => expect_refusal(call, TypeError, ['follow(', words]));
});

describe.each(drivers)("a spring's velocity %s", (_, play) => {
  it('sets it off, even from its target', () => {
    const node = { x: 0 };
    const player = play(spring(node, 'x', 0, { ...PHYSICS, velocity: 200 }));
    expect(trace(player, [0.1, 9], () => node.x)).toEqual([near(left_of(0, 200, 0.1)), 0]);
  });

  it('kicks one with no bounce too', () => {
    const node = { x: 0 };
    play(spring(node, 'x', 0, { duration: 1, velocity: 200 })).tick(1e-5);
    expect(node.x / 1e-5).toBeCloseTo(200, 1);
  });

  it('replaces the inherited one on the channels that it names', () => {
    const node = { v: { x: 0, y: 0 } };
    const fling = spring(node, 'v', { x: 0, y: 0 }, { ...PHYSICS, velocity: { y: -90 }, delay: 1 });
    play(all([tween(node, 'v', { x: 20, y: 20 }, 2), fling])).tick(1.1);
    expect(node.v).toEqual(near({ x: left_of(10, 10, 0.1), y: left_of(10, -90, 0.1) }, 5));
  });
});

it.each([
  ['finite', () => spring({ x: 0 }, 'x', 1, { velocity: 'fast' })],
  ["velocity has 'y'", () => spring({ v: { x: 0, y: 0 } }, 'v', { x: 1 }, { velocity: { y: 1 } })],
  ['takes no velocity', () => spring({ tint: 0xff }, 'tint', 0xff00, { velocity: 1 })],
])('spring refuses a bad velocity: %s', (words, call) => expect_refusal(call, TypeError, [words]));
