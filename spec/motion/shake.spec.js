import { all, punch, race, sequence, shake, tween, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';

const frames = (count, dt = 0.01) => Array(count).fill(dt);

describe.each(drivers)('shake and punch %s', (_, play) => {
  const course = (options) => {
    const node = { x: 0.1 };
    return trace(play(shake(node, 'x', 5, 1, options)), frames(100), () => node.x);
  };

  it('shakes both ways, within a strength that dies away, and ends exactly where it began', () => {
    const values = course();
    values.forEach((x, index) => expect(Math.abs(x - 0.1)).toBeLessThanOrEqual(5 * (1 - index / 100)));
    expect([Math.min(...values) < -1, Math.max(...values) > 1, values.at(-1)]).toEqual([true, true, 0.1]);
  });

  it('repeats for one seed, and differs for another', () => {
    expect(course({ seed: 0.25 })).toEqual(course({ seed: 0.25 }));
    expect(course({ seed: 0.25 })).not.toEqual(course({ seed: 0.5 }));
  });

  it('turns more often at a higher frequency', () => {
    const turns = (values) => values.filter((x, at) => (x - values[at - 1]) * (values[at + 1] - x) < 0).length;
    expect(turns(course({ frequency: 40 }))).toBeGreaterThan(3 * turns(course({ frequency: 5 })));
  });

  it('shakes only the channels named, each its own way, and never a shared vector', () => {
    const home = Object.freeze({ x: 0, y: 0, z: 0 });
    const node = { position: home };
    const player = play(shake(node, 'position', { x: 3, y: 3 }, 1));
    player.tick(0.1);
    const { x, y, z } = node.position;
    expect([x !== 0, y !== 0, x !== y, z]).toEqual([true, true, true, 0]);
    player.tick(1);
    expect(node.position).toEqual(home);
  });

  it('punches out by its amount, swings back and settles', () => {
    const node = { scale: 1 };
    const values = trace(play(punch(node, 'scale', 0.5, 1)), frames(1000, 0.001), () => node.scale);
    expect(Math.max(...values)).toBeCloseTo(1.5, 4);
    expect([Math.min(...values) < 0.9, values.at(-1)]).toEqual([true, 1]);
  });

  it('leaves exactly the value of a tween under two overlapping shakes', () => {
    const [plain, shaken] = [0, 1].map(() => ({ position: { x: 0.1, y: 0.2 } }));
    const move = (node) => tween(node, 'position', { x: 33.3 }, 2);
    const late = sequence([wait(0.2), shake(shaken, 'position.x', 9, 0.6, { seed: 1 })]);
    const players = [play(move(plain)), play(all([shake(shaken, 'position', 4, 0.5), move(shaken), late]))];
    players.forEach((player) => tick_times(player, 30, 0.01));
    expect(shaken).not.toEqual(plain);
    players.forEach((player) => tick_times(player, 60, 0.01));
    expect(shaken).toEqual(plain);
  });

  it.each([shake, punch])('leaves nothing when cancelled', (wobble) => {
    const node = { x: 0.3 };
    const player = play(wobble(node, 'x', 7, 1));
    player.tick(0.13);
    expect(node.x).not.toBe(0.3);
    player.cancel();
    expect(node.x).toBe(0.3);
  });

  it('leaves nothing when it loses a race', () => {
    const node = { x: 0.3 };
    tick_times(play(race([wait(0.25), shake(node, 'x', 7, 1)])), 3, 0.1);
    expect(node.x).toBe(0.3);
  });
});

describe('shake and punch in a scheduler', () => {
  it.each([
    [0.15, 25, 1 / 60],
    [0.15, 25, 1 / 30],
    [0.05, 25, 1 / 240],
    [0.5, 25, 1 / 60],
    [0.5, 2, 1 / 60],
  ])('a shake of 10 for %d s at a frequency of %d peaks from 4 to 10, whatever its seed', (duration, frequency, dt) => {
    const scheduler = strict_scheduler();
    const peaks = Array.from({ length: 100 }, (_, seed) => {
      const node = { x: 0 };
      scheduler.start(shake(node, 'x', 10, duration, { seed, frequency }));
      return Math.max(...trace(scheduler, frames(31, dt), () => Math.abs(node.x)));
    });
    expect(Math.min(...peaks)).toBeGreaterThanOrEqual(4);
    expect(Math.max(...peaks)).toBeLessThanOrEqual(10);
  });

  it('adds its offset to a tween that starts from the unshaken value, in the same frame', () => {
    const scheduler = strict_scheduler();
    const [alone, both] = [{ x: 0 }, { x: 0 }];
    for (const node of [alone, both]) scheduler.start(shake(node, 'x', 5, 1));
    scheduler.tick(0.13);
    scheduler.start(tween(both, 'x', 10, 1));
    expect(both.x).toBe(alone.x);
    scheduler.tick(0.2);
    expect(both.x).toBeCloseTo(alone.x + 2, 9);
  });

  it.each([undefined, 'hit'])('leaves nothing when retriggered on every frame, with the key %s', (key) => {
    const scheduler = strict_scheduler();
    const node = { scale: 1.1 };
    for (let frame = 0; frame < 50; frame++) {
      scheduler.start(punch(node, 'scale', 0.3, 0.2), { owner: node, key });
      scheduler.tick(1 / 60);
    }
    scheduler.tick(1);
    expect([node.scale, scheduler.size]).toEqual([1.1, 0]);
  });

  it('holds its offset while paused, and leaves nothing when skipped', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0.3 };
    const task = scheduler.start(shake(node, 'x', 5, 1));
    scheduler.tick(0.13);
    const held = node.x;
    task.pause();
    scheduler.tick(5);
    expect([node.x, held === 0.3]).toEqual([held, false]);
    task.skip();
    expect([node.x, task.result]).toEqual([0.3, true]);
  });

  it.each([
    ['adds to it', (node) => (node.x += 0.5), 30],
    ['assigns it', (node, frame) => (node.x = frame / 2), 30],
    ['moves it once', (node, frame) => frame === 10 && (node.x = 400), 400],
  ])('leaves nothing when the game %s meanwhile', (_name, update, end) => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(shake(node, 'x', 5, 0.5));
    for (let frame = 1; frame <= 60; frame++) {
      update(node, frame);
      scheduler.tick(1 / 60);
    }
    expect(node.x).toEqual(near(end));
  });

  it('does not touch an object that has died, and returns false', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, destroyed: false };
    const task = scheduler.start(shake(node, 'x', 5, 1));
    scheduler.tick(0.1);
    node.destroyed = true;
    const touched = () => expect.unreachable();
    Object.defineProperty(node, 'x', { get: touched, set: touched });
    tick_times(scheduler, 2, 0.5);
    expect(task.result).toBe(false);
  });

  it('fails alone when its setter throws', () => {
    const { scheduler, errors } = recording_scheduler();
    const broken = new Error('broken');
    const other = { x: 0 };
    const node = {
      get x() {
        return 0;
      },
      set x(_) {
        throw broken;
      },
    };
    const task = scheduler.start(shake(node, 'x', 5, 1));
    scheduler.start(tween(other, 'x', 10, 1));
    tick_times(scheduler, 10, 0.1);
    expect([task.state, errors, other.x]).toEqual(['failed', [broken], 10]);
  });

  it.each([
    [() => shake({ x: 0 }, 'y', 1, 1), ['shake', "'y'"]],
    [() => shake({ x: 0 }, 'x', NaN, 1), ['shake', 'NaN']],
    [() => shake({ x: 0 }, 'x', 1, 1, { frequency: 0 }), ['frequency', '0']],
    [() => punch({ x: 0 }, 'x', 1, -1), ['punch', 'duration', '-1']],
    [() => punch({ tint: 0xffffff }, 'tint', 9, 1), ['punch', 'colour']],
  ])('refuses bad input (%#)', (action, words) => expect_refusal(action, [TypeError, RangeError], words));

  it('a skip of some seconds shows the offset of a punch at its new time', () => {
    const [watched, skipped] = [{ x: 0 }, { x: 0 }];
    const scheduler = strict_scheduler();
    scheduler.start(punch(watched, 'x', 10, 1));
    scheduler.tick(0.2);
    scheduler.start(punch(skipped, 'x', 10, 1)).skip(0.2);
    expect(skipped.x).toBeCloseTo(watched.x, 9);
  });
});
