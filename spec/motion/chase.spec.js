/** A speed to a function target. */
import {
  Tween,
  TweenChain,
  all,
  lerp_angle,
  lerp_round,
  spring,
  tween,
  tween_props,
  tween_value,
  wait_for,
} from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';
import { in_script } from '../support/scripts.js';

const FRAME = 1 / 60;

describe.each(drivers)('a chase %s', (_, play) => {
  describe.each([1, 5, 30])('with %d ticks to half a second', (count) => {
    const watch = (player, seconds) => tick_times(player, seconds * 2 * count, 0.5 / count);

    it.each([
      ['further off', 100, 10, 10],
      ['behind', -20, 0, 3],
      ['nearer', 7.5, 7.5, 1],
    ])('keeps its speed when its target jumps %s', (_name, later, after_a_second, end) => {
      const node = { x: 0 };
      let goal = 10;
      const player = play(tween(node, 'x', () => goal, { speed: 10 }));
      watch(player, 0.5);
      goal = later;
      watch(player, 0.5);
      expect(node.x).toBeCloseTo(after_a_second, 9);
      watch(player, end - 1);
      player.tick(0);
      expect([node.x, player.result]).toEqual([later, true]);
    });
  });

  it('turns a corner, at its speed along the straight line', () => {
    const node = { position: { x: 0, y: 0 } };
    const goal = { x: 100, y: 0 };
    const player = play(tween(node, 'position', () => goal, { speed: 10 }));
    player.tick(1);
    Object.assign(goal, { x: 40, y: 40 });
    expect(trace(player, [1, 3.5, 0.5], () => [{ ...node.position }, player.done])).toEqual([
      [near({ x: 16, y: 8 }), false],
      [near({ x: 37, y: 36 }), false],
      [goal, true],
    ]);
  });

  it.each([
    ['tween_props', (node, goal) => tween_props(node, () => ({ x: goal() }), { speed: 0.1 }), (node) => node.x],
    ['tween_value', (node, goal) => tween_value(0, goal, { speed: 0.1 }, (x) => (node.x = x)), (node) => node.x],
    ['Tween.alpha', (node, goal) => Tween.alpha(node, goal, { speed: 0.1 }, { attr: 'x' }), (node) => node.x],
    [
      'a fade of a tuple',
      (node, goal) => Tween.alpha(node, goal, { speed: 0.1 }, { from: 0 }),
      (node) => node.colour[3],
    ],
  ])('is what %s does too', (_name, chase, read) => {
    const node = { x: 0, colour: [1, 1, 1] };
    let goal = 0.1;
    const player = play(chase(node, () => goal));
    player.tick(0.5);
    goal = 1;
    player.tick(1);
    expect(read(node)).toBeCloseTo(0.15, 9);
  });

  it('adds a relative target to where it began', () => {
    const node = { x: 100 };
    let goal = 10;
    const player = play(tween(node, 'x', () => goal, { speed: 10 }, { relative: true }));
    for (goal of [20, 30, 40]) player.tick(0.5);
    expect(trace(player, [0, 9], () => node.x)).toEqual([near(115), 140]);
  });

  it('holds from through its delay, and sees where the target has gone meanwhile', () => {
    const node = { x: 9 };
    let goal = 0;
    const player = play(tween(node, 'x', () => goal, { speed: 10 }, { from: 0, delay: 1 }));
    goal = 20;
    expect(trace(player, [0.5, 1, 0.5, 1], () => node.x)).toEqual([0, near(5), near(10), 20]);
  });

  it('loses no speed to a lerp that rounds', () => {
    let [typed, length] = [0, 50];
    const player = play(
      tween_value(
        0,
        () => length++,
        { speed: 12 },
        (count) => (typed = count),
        { lerp: lerp_round },
      ),
    );
    tick_times(player, 120, FRAME);
    expect(typed).toBe(24);
  });

  it('takes the short way with lerp_angle', () => {
    const turret = { angle: 0 };
    let goal = 1;
    const player = play(tween(turret, 'angle', () => goal, { speed: 1 }, { lerp: lerp_angle }));
    player.tick(0.5);
    goal = 6;
    player.tick(0.25);
    expect(turret.angle).toBeCloseTo(0.25, 9);
  });

  it('gives on_step the share of the whole way, as far as that is known', () => {
    const steps = [];
    let goal = 10;
    const player = play(tween({ x: 0 }, 'x', () => goal, { speed: 10 }, { on_step: (share) => steps.push(share) }));
    for (goal of [10, 20, 20, 20]) player.tick(0.5);
    expect(steps).toEqual(near([0.5, 0.5, 0.75, 1]));
  });

  it('ends at once if it starts on its target', () => {
    expect(play(tween({ x: 3 }, 'x', () => 3, { speed: 1 })).result).toBe(true);
  });

  it.each([
    ['a number', 'x', (x) => x, (node) => node.x],
    ['one channel of a vector', 'position', (x) => ({ x }), (node) => node.position.x],
  ])('is a step of a chain of %s, which goes on from where it arrives', (_name, prop, shape, read) => {
    const node = { x: 0, position: { x: 0, y: 0 } };
    let goal = 20;
    const chain = new TweenChain(node, prop)
      .to(prop === 'x' ? 10 : { x: 10, y: 5 }, 1)
      .to(() => shape(goal), { speed: 10 })
      .to(shape(0), { speed: 20 })
      .wait(1)
      .to(() => shape(goal), 1)
      .to(() => shape(-goal), { speed: 40 });
    const player = play(chain.build());
    player.tick(1.5);
    goal = 40;
    const values = trace(player, [1, 1.5, 1, 1.5, 1, 1.5, 1], () => read(node));
    expect([values, player.result]).toEqual([near([25, 40, 20, 0, 20, 0, -40]), true]);
  });
});

describe('a chase in a scheduler', () => {
  it('is the first step of a chain whose later steps move other channels', () => {
    const scheduler = strict_scheduler();
    const node = { position: { x: 0, y: 0 } };
    scheduler.start(
      new TweenChain(node, 'position')
        .to(() => ({ x: 10 }), { speed: 10 })
        .to({ y: 4 }, 1)
        .build(),
    );
    expect(trace(scheduler, [0.5, 1], () => ({ ...node.position }))).toEqual(
      near([
        { x: 5, y: 0 },
        { x: 10, y: 2 },
      ]),
    );
  });

  /** The hero runs from 100 at 50 a second, and a dog at 150 a second catches him at 150, after 1 s. */
  it.each([
    ['watched', (scheduler) => tick_times(scheduler, 240, FRAME)],
    ['skipped', (_, task) => task.skip()],
  ])('catches a runner to within a frame when it is %s', (_name, finish) => {
    const scheduler = strict_scheduler();
    const [hero, dog] = [{ x: 100 }, { x: 0 }];
    let caught;
    const on_complete = () => (caught = task.time);
    const task = scheduler.start(
      all([tween(hero, 'x', 300, 4), tween(dog, 'x', () => hero.x, { speed: 150 }, { on_complete })]),
    );
    finish(scheduler, task);
    expect(Math.abs(caught - 1)).toBeLessThanOrEqual(FRAME);
    expect(Math.abs(dog.x - 150)).toBeLessThanOrEqual(50 * FRAME * 1.5);
  });

  it('hands its velocity to a spring', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    let goal = 100;
    scheduler.start(tween(node, 'x', () => goal, { speed: 10 }));
    scheduler.tick(5);
    goal = 0;
    scheduler.tick(1);
    scheduler.start(spring(node, 'x', 40, { stiffness: 100, damping: 20 }));
    scheduler.tick(0.1);
    // Critically damped, from its target: v t exp(-10 t).
    expect(node.x).toBeCloseTo(40 - 1 / Math.E, 6);
  });

  it.each([
    ['is taken over', (scheduler, node) => scheduler.start(tween(node, 'x', 5, 0))],
    ['loses its object', (_, node) => (node.destroyed = true)],
  ])('asks no more once it %s, and returns false when it would have arrived', (_name, act) => {
    const scheduler = strict_scheduler();
    const node = { x: 0, destroyed: false };
    let goal = () => 10;
    const task = scheduler.start(in_script(tween(node, 'x', () => goal(), { speed: 10 })));
    scheduler.tick(0.5);
    act(scheduler, node);
    goal = () => expect.unreachable();
    scheduler.tick(2);
    expect([node.x, task.result, task.time]).toEqual([5, false, 1]);
  });

  it.each([0.1, 0.4, 2])(
    'leaves its script to its next wait when it finds its target passed, in a tick of %d s',
    (dt) => {
      const scheduler = strict_scheduler();
      const node = { x: 0 };
      let goal = 10;
      const task = scheduler.start(function* () {
        yield* tween(node, 'x', () => goal, { speed: 10 });
        yield* wait_for(() => {});
      });
      scheduler.tick(0.5);
      goal = 5.5;
      tick_times(scheduler, 9, dt);
      expect([node.x, task.state]).toEqual([5.5, 'running']);
    },
  );

  it('stands still while it is paused', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    let goal = 10;
    const task = scheduler.start(tween(node, 'x', () => goal, { speed: 10 }));
    scheduler.tick(0.5);
    task.pause();
    goal = -50;
    scheduler.tick(9);
    task.resume();
    scheduler.tick(0.25);
    expect(node.x).toBeCloseTo(2.5, 9);
  });

  it.each([0.25, 5])('fails its task when the target turns to NaN, with a tick of %d s', (dt) => {
    const { scheduler, errors } = recording_scheduler();
    const node = { x: 0 };
    let goal = 10;
    const task = scheduler.start(tween(node, 'x', () => goal, { speed: 10 }));
    scheduler.tick(0.5);
    goal = NaN;
    scheduler.tick(dt);
    expect([task.state, errors.length, Number.isFinite(node.x)]).toEqual(['failed', 1, true]);
  });

  it.each([{ easing: 'ease_in_quad' }, { repeat: 2 }, { on_repeat() {} }])('refuses %o', (options) => {
    const rest = [() => 1, { speed: 1 }, options];
    expect_refusal(() => tween({ width: 0 }, 'width', ...rest), TypeError, ['width', 'constant speed', 'seconds']);
    expect_refusal(() => new TweenChain({ width: 0 }, 'width').to(...rest), TypeError, ['width', 'constant speed']);
  });
});
