import { Tween, all, ease_in_quad, follow, sequence, spring, steps, tween, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';
import { in_script } from '../support/scripts.js';

/** Runge-Kutta integration of a spring, in steps of 10 µs. */
function integrate({ stiffness, damping, mass }, [x, v], target, seconds) {
  const pull = (at, speed) => (stiffness * (target - at) - damping * speed) / mass;
  const count = Math.round(seconds / 1e-5);
  for (let step = 0, h = seconds / count; step < count; step++) {
    const a1 = pull(x, v);
    const v2 = v + (h / 2) * a1;
    const a2 = pull(x + (h / 2) * v, v2);
    const v3 = v + (h / 2) * a2;
    const a3 = pull(x + (h / 2) * v2, v3);
    const v4 = v + h * a3;
    const a4 = pull(x + h * v3, v4);
    [x, v] = [x + (h / 6) * (v + 2 * v2 + 2 * v3 + v4), v + (h / 6) * (a1 + 2 * a2 + 2 * a3 + a4)];
  }
  return [x, v];
}

const SPRINGS = [
  ['an underdamped', { stiffness: 200, damping: 6, mass: 1.5 }],
  ['a critically damped', { stiffness: 100, damping: 20, mass: 1 }],
  ['a barely overdamped', { stiffness: 100, damping: 20.000001, mass: 1 }],
  ['an overdamped', { stiffness: 80, damping: 50, mass: 2 }],
];

describe.each(drivers)('spring %s', (_, play) => {
  it.each(SPRINGS)('moves as %s spring does, and ends exactly', (_name, physics) => {
    const node = { x: 10 };
    const player = play(spring(node, 'x', 110.1, physics));
    let state = [10, 0];
    for (const dt of [0.016, 0.05, 0.2, 0.4]) {
      player.tick(dt);
      state = integrate(physics, state, 110.1, dt);
      expect(node.x).toBeCloseTo(state[0], 7);
    }
    player.tick(60);
    expect([node.x, player.result]).toEqual([110.1, true]);
  });

  it.each([-0.5, 0, 0.3, 0.8])('takes exactly its duration with a bounce of %s, and ends with no jump', (bounce) => {
    const node = { x: 0 };
    const player = play(spring(node, 'x', 100, { duration: 1, bounce }));
    const values = trace(player, Array(999).fill(0.001), () => node.x);
    expect(Math.max(...values) > 100).toBe(bounce > 0);
    expect(player.done).toBe(false);
    expect(Math.abs(node.x - 100)).toBeLessThan(0.011);
    player.tick(0.001);
    expect([player.done, node.x]).toEqual([true, 100]);
  });

  it('moves each channel of a vector, and leaves the vector that it found alone', () => {
    const home = { x: 0, y: 50 };
    const node = { position: home };
    const physics = SPRINGS[0][1];
    play(spring(node, 'position', { x: 10, y: 0 }, physics)).tick(0.1);
    const [x, y] = [integrate(physics, [0, 0], 10, 0.1)[0], integrate(physics, [50, 0], 0, 0.1)[0]];
    expect([node.position, home]).toEqual([near({ x, y }), { x: 0, y: 50 }]);
  });

  it('stops where it is when cancelled', () => {
    const node = { x: 0 };
    const player = play(spring(node, 'x', 1, SPRINGS[1][1]));
    player.tick(0.1);
    player.cancel();
    player.tick(1);
    expect(node.x).toBeCloseTo(1 - 2 / Math.E, 9);
  });

  it('keeps a packed colour inside its two ends', () => {
    const node = { tint: 0xff0000 };
    const player = play(spring(node, 'tint', 0x0000ff, { duration: 1, bounce: 0.8 }));
    const tints = trace(player, Array(500).fill(0.002), () => node.tint);
    expect(tints.filter((tint) => tint & 0xff00 || tint !== (tint & 0xffffff))).toEqual([]);
    expect(new Set(tints).size).toBeGreaterThan(10);
  });

  it('waits out a delay, holding from, and fires on_complete', () => {
    const node = { x: 5 };
    let completed = 0;
    const player = play(spring(node, 'x', 1, { duration: 1, delay: 1, from: 0, on_complete: () => completed++ }));
    expect(trace(player, [1, 1], () => [node.x, completed])).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });
});

describe('a spring that takes over', () => {
  it.each(SPRINGS)('goes on from %s spring with no jump in value or velocity', (_name, physics) => {
    const scheduler = strict_scheduler();
    const node = { position: { x: 0, y: 0 } };
    let state = [0, 0];
    for (const target of [100, -40, 70]) {
      scheduler.start(spring(node, 'position', { x: 999 }, physics));
      scheduler.start(spring(node, 'position.x', target, physics));
      scheduler.tick(0.12);
      state = integrate(physics, state, target, 0.12);
      expect(node.position.x).toBeCloseTo(state[0], 4);
    }
  });

  it.each([
    ['an eased tween', { easing: ease_in_quad }, 1, 0.5, [25, 100]],
    ['a tween in a task at double speed', {}, 2, 0.25, [50, 200]],
    ['a yoyo on its way back', { repeat: 2, repeat_mode: 'yoyo' }, 1, 1.25, [75, -100]],
    ['a stepped tween at one of its jumps', { easing: steps(2) }, 1, 0.5, [50, 0]],
    ['a tween between two cycles', { repeat: 2, repeat_delay: 1 }, 1, 1.5, [100, 0]],
  ])('inherits the velocity of %s', (_name, options, speed, seconds, state) => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const physics = SPRINGS[0][1];
    scheduler.start(tween(node, 'x', 100, 1, options)).speed = speed;
    scheduler.tick(seconds);
    scheduler.start(spring(node, 'x', 0, physics));
    scheduler.tick(0.1);
    expect(node.x).toBeCloseTo(integrate(physics, state, 0, 0.1)[0], 5);
  });

  it.each([
    ['paused', { paused: true }, { paused: false }],
    ['at speed 0', { speed: 0 }, { speed: 1 }],
  ])('inherits the velocity of a tween with a speed of its own, while their scheduler is %s', (_name, stop, go) => {
    const root = strict_scheduler();
    const scheduler = root.child();
    const node = { x: 0 };
    const physics = SPRINGS[0][1];
    scheduler.start(tween(node, 'x', 100, 1)).speed = 2;
    root.tick(0.25);
    Object.assign(scheduler, stop);
    scheduler.start(spring(node, 'x', 0, physics));
    Object.assign(scheduler, go);
    root.tick(0.1);
    expect(node.x).toBeCloseTo(integrate(physics, [50, 200], 0, 0.1)[0], 5);
  });

  it('inherits the same velocity under a skip, whatever the speed of the scheduler', () => {
    const scheduler = strict_scheduler();
    const slow = scheduler.child();
    const node = { x: 0 };
    const physics = SPRINGS[0][1];
    slow.speed = 0.25;
    slow.start(tween(node, 'x', 100, 1));
    scheduler.tick(2);
    slow.start(sequence([wait(0.5), spring(node, 'x', 0, physics)])).skip(0.6);
    expect(node.x).toBeCloseTo(integrate(physics, [50, 100], 0, 0.1)[0], 5);
  });

  it('inherits no velocity from a tween that is paused by itself', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const physics = SPRINGS[0][1];
    const task = scheduler.start(tween(node, 'x', 100, 1));
    scheduler.tick(0.5);
    task.pause();
    scheduler.start(spring(node, 'x', 0, physics));
    scheduler.tick(0.1);
    expect(node.x).toBeCloseTo(integrate(physics, [50, 0], 0, 0.1)[0], 5);
  });

  it('returns false to its script, at its own time, when it is taken over in turn', () => {
    const scheduler = strict_scheduler();
    const node = { alpha: 0 };
    const task = scheduler.start(in_script(spring(node, 'alpha', 1, { duration: 1 })));
    scheduler.start(Tween.alpha(node, 0.5, 0.1));
    tick_times(scheduler, 9, 0.1);
    expect(task.state).toBe('running');
    scheduler.tick(0.1);
    expect([task.result, node.alpha]).toEqual([false, 0.5]);
  });
});

describe('a spring that is already at rest', () => {
  class Quaternion {
    conjugate() {}
  }

  it.each([
    ['a number', 5, 5],
    ['a number, but for rounding', 0.1 + 0.2, 0.3],
    ['a vector', { x: 1, y: 2 }, { x: 1, y: 2 }],
    ['a Float32Array', new Float32Array([0.1, 1000.1]), [0.1, 1000.1]],
    [
      'a quaternion that has the other sign',
      Object.assign(new Quaternion(), { x: 0, y: 0.6, z: 0, w: 0.8 }),
      { x: 0, y: -0.6, z: 0, w: -0.8 },
    ],
  ])('takes 1/60 s on %s', (_name, value, target) => {
    let completed = 0;
    const scheduler = strict_scheduler();
    const task = scheduler.start(spring({ value }, 'value', target, { on_complete: () => completed++ }));
    scheduler.tick(1);
    expect([task.result, completed, task.time]).toEqual([true, 1, near(1 / 60)]);
  });

  it.each([30, 60, 144])('lets a loop of springs wait for a hero who stands still, at %i Hz', (rate) => {
    const scheduler = strict_scheduler();
    const [hero, pet] = [{ x: 50 }, { x: 0 }];
    let rounds = 0;
    scheduler.start(function* () {
      for (; ; rounds++) yield* spring(pet, 'x', hero.x, { duration: 0.5 });
    });
    tick_times(scheduler, 2 * rate, 1 / rate);
    // One real spring, and then 1.5 s of springs at rest.
    expect([pet.x, rounds]).toEqual([50, 1 + 90]);
    hero.x = 80;
    tick_times(scheduler, rate, 1 / rate);
    expect(pet.x).toBe(80);
  });

  it('ends 1/60 s after its delay', () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(spring({ x: 5 }, 'x', 5, { delay: 0.25 }));
    scheduler.tick(1);
    expect([task.result, task.time]).toEqual([true, near(0.25 + 1 / 60)]);
  });

  it('is not one that passes through its target at speed', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 100, 1));
    scheduler.tick(0.5);
    scheduler.start(spring(node, 'x', 50, SPRINGS[0][1]));
    scheduler.tick(0.1);
    expect(node.x).toBeCloseTo(integrate(SPRINGS[0][1], [50, 100], 50, 0.1)[0], 5);
  });

  it('is not one whose function target has yet to move', () => {
    const scheduler = strict_scheduler();
    const [hero, camera] = [{ x: 0 }, { x: 0 }];
    scheduler.start(all([spring(camera, 'x', () => hero.x), tween(hero, 'x', 600, 1)]));
    tick_times(scheduler, 180, 1 / 60);
    expect(camera.x).toBe(600);
  });
});

describe.each([1e9, 1, 1e-7, 1e-12, 1e-30])('a spring at a scale of %d', (scale) => {
  const physics = SPRINGS[0][1];

  it.each([
    ['from 0', 0, 1, 0],
    ['to 0', 1, 0, 0],
    ['from its target, with a velocity', 0, 0, 5],
  ])('has the same shape %s', (_name, from, to, velocity) => {
    for (const [start, target] of [
      [spring, to * scale],
      [spring, () => to * scale],
      [follow, () => to * scale],
    ]) {
      const scheduler = strict_scheduler();
      const node = { x: from * scale };
      scheduler.start(start(node, 'x', target, { ...physics, velocity: velocity * scale }));
      scheduler.tick(0.1);
      expect(node.x / scale).toBeCloseTo(integrate(physics, [from, velocity], to, 0.1)[0], 7);
    }
  });

  it('inherits a velocity, with no bounce', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 2 * scale, 2));
    scheduler.tick(1);
    scheduler.start(spring(node, 'x', 0, { duration: 1 }));
    scheduler.tick(1e-6);
    expect((node.x / scale - 1) / 1e-6).toBeCloseTo(1, 3);
  });

  it('is put back by a follow at rest', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(follow(node, 'x', () => scale));
    scheduler.tick(9);
    node.x = 0;
    scheduler.tick(0.1);
    expect(node.x).toBe(scale);
  });
});

it('has the same shape over a small range that is far from 0', () => {
  const scheduler = strict_scheduler();
  // As 32-bit floats, the two ends would be the same.
  const node = { x: 128 };
  scheduler.start(spring(node, 'x', 128 + 1e-7, SPRINGS[1][1]));
  scheduler.tick(0.1);
  expect((node.x - 128) / 1e-7).toBeCloseTo(1 - 2 / Math.E, 5);
});

describe.each([{ bounce: 0 }, { bounce: -0.5 }, { duration: 2 }])('a spring with %o', (feel) => {
  /** A fade from 0 to 1 at 20 a second, which a spring takes over after some seconds. */
  function take_over_fade(seconds, target) {
    const scheduler = strict_scheduler();
    const node = { alpha: 0 };
    scheduler.start(tween(node, 'alpha', 2, 0.1));
    scheduler.tick(seconds);
    scheduler.start(spring(node, 'alpha', target, feel));
    return { scheduler, node };
  }

  it.each([0.005, 0.025, 0.04, 0.0499, 0.05])('never passes 1 after taking over a fast fade at %d s', (seconds) => {
    for (const target of [1, () => 1]) {
      const { scheduler, node } = take_over_fade(seconds, target);
      const values = trace(scheduler, Array(2000).fill(0.001), () => node.alpha);
      expect([Math.max(...values), node.alpha]).toEqual([1, 1]);
    }
  });

  it('keeps the velocity, and brakes in time', () => {
    const { scheduler, node } = take_over_fade(0.0475, 1);
    scheduler.tick(0.001);
    // With 0.05 to go at 20 a second, the gap has to shrink at a rate of 400.
    expect(node.alpha).toBeCloseTo(1 - 0.05 * Math.exp(-0.4), 7);
  });

  it('does not pass a function target that jumps to just in front of it', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    let goal = 1000;
    scheduler.start(spring(node, 'x', () => goal, feel));
    scheduler.tick(0.05);
    goal = node.x + 1;
    scheduler.tick(0);
    expect(Math.max(...trace(scheduler, Array(200).fill(0.01), () => node.x))).toBe(goal);
  });
});

it('ends springs on their targets under a skip', () => {
  const node = { x: 0, y: 0 };
  const task = strict_scheduler().start(all([spring(node, 'x', 3), spring(node, 'y', 4, { bounce: 0.7 })]));
  task.skip();
  expect([task.result, node]).toEqual([[true, true], { x: 3, y: 4 }]);
});

it.each([
  [{ damping: 0 }, RangeError, ['damping', '0']],
  [{ stiffness: -1 }, RangeError, ['stiffness', '-1']],
  [{ mass: NaN }, RangeError, ['mass', 'NaN']],
  [{ bounce: 1 }, RangeError, ['bounce', '1']],
  [{ duration: 0 }, RangeError, ['duration', '0']],
  [{ duration: 1, damping: 3 }, TypeError, ['duration', 'damping']],
  [{ repeat: 2 }, TypeError, ['repeat']],
])('refuses a spring with %o', (options, kind, words) => {
  expect_refusal(() => spring({ width: 0 }, 'width', 1, options), kind, ['spring', 'width', ...words]);
});
