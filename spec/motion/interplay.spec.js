import { adapt, all, fork, punch, shake, spring, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';

describe('a spring with a function target', () => {
  it('moves as one that is started afresh at each change', () => {
    const scheduler = strict_scheduler();
    const [chasing, restarted] = [{ x: 0 }, { x: 0 }];
    let goal = 50;
    const task = scheduler.start(spring(chasing, 'x', () => goal, { bounce: 0.4 }));
    scheduler.start(spring(restarted, 'x', goal, { bounce: 0.4 }));
    scheduler.tick(0.1);
    goal = -100;
    scheduler.start(spring(restarted, 'x', goal, { bounce: 0.4 }));
    scheduler.tick(0.05);
    expect(chasing.x).toBeCloseTo(restarted.x, 5);
    scheduler.tick(0.45);
    expect([chasing.x, task.result]).toEqual([-100, true]);
  });
});

describe('shakes and the game', () => {
  it.each([
    ['is nudged once', (node, frame) => frame === 5 && (node.x += 32), 32],
    ['starts to walk', (node, frame) => frame > 10 && (node.x += 5), 250],
    ['falls', (node, frame) => (node.x += frame * 0.1), 183],
  ])('leave nothing on an object that %s', (_name, update, end) => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(all([punch(node, 'x', 10, 0.5), shake(node, 'x', 4, 0.7)]));
    for (let frame = 1; frame <= 60; frame++) {
      scheduler.tick(1 / 60);
      update(node, frame);
    }
    expect(node.x).toBeCloseTo(end, 9);
  });

  it('report a setter that throws once to a task that has two of them', () => {
    const { scheduler, errors } = recording_scheduler();
    const broken = new Error('broken');
    const node = {
      get x() {
        return 0;
      },
      set x(_) {
        throw broken;
      },
    };
    scheduler.start(function* () {
      yield* fork(shake(node, 'x', 1, 1));
      yield* punch(node, 'x', 1, 1);
    });
    tick_times(scheduler, 3, 0.1);
    expect(errors).toEqual([broken]);
  });

  it('leave in place a vector that a tween was given', () => {
    const node = { position: { x: 0, y: 0 } };
    const scheduler = strict_scheduler();
    scheduler.start(all([tween(node.position, 'x', 10, 1), shake(node, 'position', { y: 1 }, 0.2)]));
    tick_times(scheduler, 10, 0.1);
    expect(node.position).toEqual({ x: 10, y: 0 });
  });
});

it('a tween that starts between ticks does not read the shake on a property that it overlaps', () => {
  class Dial {
    turns = 0;
    get angle() {
      return this.turns * 360;
    }
    set angle(angle) {
      this.turns = angle / 360;
    }
  }
  adapt(Dial, { properties: { angle: { overlaps: ['turns'] } } });
  const scheduler = strict_scheduler();
  const dial = new Dial();
  scheduler.start(punch(dial, 'turns', 1, 0.5));
  scheduler.tick(0.1);
  expect(dial.turns).not.toBe(0);
  scheduler.start(tween(dial, 'angle', 90, 1, { relative: true }));
  scheduler.tick(1);
  expect(dial.angle).toBeCloseTo(90, 9);
});

it('an additive tween that is skipped between ticks keeps none of a punch', () => {
  const scheduler = strict_scheduler();
  const piece = { x: 1 };
  const task = scheduler.start(tween(piece, 'x', -7, 1, { additive: true }));
  scheduler.start(punch(piece, 'x', 4, 0.5));
  scheduler.tick(0.1);
  task.skip();
  scheduler.tick(1);
  expect(piece.x).toBe(-6);
});
