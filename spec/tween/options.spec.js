import { ease_in_quad, ease_out_back, tween } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';
import { watched } from '../support/scripts.js';

describe.each(drivers)('tween %s', (_, play) => {
  it('moves linearly and returns true', () => {
    const node = { x: 2 };
    const player = play(tween(node, 'x', 10, 1));
    expect(trace(player, [0.25, 0.5], () => node.x)).toEqual(near([4, 8]));
    expect(player.done).toBe(false);
    player.tick(0.25);
    expect([node.x, player.done, player.result]).toEqual([10, true, true]);
  });

  it.each([
    [0.7, 0.1],
    [1e16, 1],
    [-0.3, 1e-12],
  ])('goes from %d to exactly %d', (start, target) => {
    const node = { x: start };
    tick_times(play(tween(node, 'x', target, 1, ease_out_back)), 4, 0.3);
    expect(node.x).toBe(target);
  });

  it.each([10, 30, 60, 144])('finishes one second in exactly %d ticks of that rate', (rate) => {
    const node = { x: 0 };
    const player = play(tween(node, 'x', 10, 1));
    tick_times(player, rate - 1, 1 / rate);
    expect(player.done).toBe(false);
    player.tick(1 / rate);
    expect([node.x, player.done]).toEqual([10, true]);
  });

  it('writes once a tick', () => {
    const { node, writes } = watched();
    const player = play(tween(node, 'x', 8, 1));
    writes.length = 0;
    tick_times(player, 6, 0.25);
    expect(writes).toEqual(near([2, 4, 6, 8]));
  });

  it('reads its start value once', () => {
    const node = { x: 0 };
    const player = play(tween(node, 'x', 10, 1));
    player.tick(0.25);
    node.x = 500;
    player.tick(0.25);
    expect(node.x).toBeCloseTo(5);
  });

  it('reads its start value when it starts, not when it is made', () => {
    const node = { x: 0 };
    const move = tween(node, 'x', 10, 1);
    node.x = 6;
    play(move).tick(0.5);
    expect(node.x).toBeCloseTo(8);
  });

  it('copies its target when it is made', () => {
    const node = { position: { x: 0, y: 0 } };
    const target = { x: 10, y: 20 };
    const move = tween(node, 'position', target, 1);
    target.x = 500;
    play(move).tick(1);
    expect(node.position).toEqual({ x: 10, y: 20 });
  });

  it('reads a function target on every tick', () => {
    const node = { x: 0 };
    let goal = 10;
    const player = play(tween(node, 'x', () => goal, 1));
    const seen = trace(player, [0.25, 0.25, 0.5], () => {
      goal *= 2;
      return node.x;
    });
    expect(seen).toEqual(near([2.5, 10, 40]));
  });

  it('follows a vector given by a function without changing or keeping it', () => {
    const hero = { position: { x: 10, y: 0 } };
    const camera = { position: { x: 0, y: 0 } };
    const player = play(tween(camera, 'position', () => hero.position, 1));
    hero.position = { x: 20, y: 40 };
    expect(trace(player, [0.5, 0.5], () => ({ ...camera.position }))).toEqual(
      near([
        { x: 10, y: 20 },
        { x: 20, y: 40 },
      ]),
    );
    expect(hero.position).toEqual({ x: 20, y: 40 });
    expect(camera.position).not.toBe(hero.position);
  });

  describe('easing', () => {
    it.each([
      ['a function in place of the options', ease_in_quad],
      ['a name in place of the options', 'ease_in_quad'],
      ['a function', { easing: ease_in_quad }],
      ['a name', { easing: 'quad.in' }],
      ['a function of your own', { easing: (t) => t ** 2 }],
    ])('may be %s', (_, opts) => {
      const node = { x: 0 };
      expect(trace(play(tween(node, 'x', 100, 1, opts)), [0.5, 0.25], () => node.x)).toEqual(near([25, 56.25]));
    });

    it('may overshoot the target', () => {
      const node = { x: 0 };
      play(tween(node, 'x', 100, 1, ease_out_back)).tick(0.5);
      expect(node.x).toBeCloseTo(108.76975, 5);
    });

    it('ends on the target even when the curve stops short of 1', () => {
      const node = { x: 0 };
      play(tween(node, 'x', 100, 1, (t) => t * 0.9)).tick(1);
      expect(node.x).toBe(100);
    });
  });

  describe('delay', () => {
    it('writes nothing until it is over, then uses the rest of the tick', () => {
      const { node, writes } = watched();
      const player = play(tween(node, 'x', 10, 1, { delay: 0.5 }));
      player.tick(0.4);
      expect(writes).toEqual([]);
      expect(trace(player, [0.3, 0.8], () => node.x)).toEqual(near([2, 10]));
      expect(player.done).toBe(true);
    });

    it('has the start value read when it ends', () => {
      const node = { x: 0 };
      const player = play(tween(node, 'x', 10, 1, { delay: 1 }));
      player.tick(0.5);
      node.x = 6;
      player.tick(1);
      expect(node.x).toBeCloseTo(8);
    });

    it('comes before the first cycle only', () => {
      const node = { x: 0 };
      const player = play(tween(node, 'x', 10, 1, { delay: 1, repeat: 2 }));
      expect(trace(player, [1.5, 0.75, 0.75], () => node.x)).toEqual(near([5, 2.5, 10]));
      expect(player.done).toBe(true);
    });
  });

  describe('from', () => {
    it('is written at the start and held through the delay', () => {
      const node = { x: 50 };
      const move = tween(node, 'x', 10, 1, { from: 0, delay: 1 });
      expect(node.x).toBe(50);
      const player = play(move);
      expect(node.x).toBe(0);
      expect(trace(player, [0.5, 1, 0.5], () => node.x)).toEqual(near([0, 5, 10]));
    });

    it('may be a vector, which is left unchanged', () => {
      const node = { position: { x: 9, y: 9 } };
      const from = { x: 0, y: 10 };
      play(tween(node, 'position', { x: 10, y: 20 }, 1, { from })).tick(0.5);
      expect(node.position).toEqual(near({ x: 5, y: 15 }));
      expect(from).toEqual({ x: 0, y: 10 });
    });
  });

  describe('relative', () => {
    it.each([
      ['a number', 5, -10, {}, [0, -5]],
      [
        'an array',
        [1, 2],
        [10, 20],
        {},
        [
          [6, 12],
          [11, 22],
        ],
      ],
      [
        'part of a vector',
        { x: 1, y: 2 },
        { y: 10 },
        {},
        [
          { x: 1, y: 7 },
          { x: 1, y: 12 },
        ],
      ],
      ['from, when that is given', 5, 10, { from: 100 }, [105, 110]],
    ])('adds the target to %s', (_, value, target, opts, expected) => {
      const node = { value };
      const player = play(tween(node, 'value', target, 1, { relative: true, ...opts }));
      expect(trace(player, [0.5, 0.5], () => structuredClone(node.value))).toEqual(near(expected));
    });

    it('adds to the value found when the delay ends', () => {
      const node = { x: 0 };
      const player = play(tween(node, 'x', 10, 1, { relative: true, delay: 1 }));
      node.x = 100;
      player.tick(2);
      expect(node.x).toBe(110);
    });
  });

  describe('lerp', () => {
    it('is given both ends and the eased progress', () => {
      const node = { x: 2 };
      const lerp = vi.fn(() => 77);
      play(tween(node, 'x', 10, 1, { lerp, easing: ease_in_quad })).tick(0.5);
      expect(lerp).toHaveBeenLastCalledWith(2, 10, near(0.25));
      expect(node.x).toBe(77);
    });

    it('lets any value be tweened', () => {
      const label = { text: '' };
      const lerp = (_from, to, t) => to.slice(0, Math.round(to.length * t));
      const player = play(tween(label, 'text', 'Halt', 1, { lerp }));
      expect(trace(player, [0.25, 0.5, 0.25], () => label.text)).toEqual(['H', 'Hal', 'Halt']);
    });

    it('leaves the target itself as the final value', () => {
      const node = { x: 0 };
      play(tween(node, 'x', 10, 1, { lerp: () => 77 })).tick(1);
      expect(node.x).toBe(10);
    });
  });

  describe('a speed in place of the duration', () => {
    it.each([
      ['a number going up', 0, 10, 5],
      ['a number going down', 10, 0, 5],
      ['a vector, along the straight line', { x: 0, y: 0 }, { x: 6, y: 8 }, { x: 3, y: 4 }],
    ])('moves %s at that many units a second', (_, value, target, halfway) => {
      const node = { value };
      const player = play(tween(node, 'value', target, { speed: 5 }));
      player.tick(1);
      expect([node.value, player.done]).toEqual(near([halfway, false]));
      player.tick(1);
      expect([node.value, player.done]).toEqual([target, true]);
    });

    it('measures the distance when the delay ends', () => {
      const node = { x: 0 };
      const player = play(tween(node, 'x', 10, { speed: 1 }, { delay: 1 }));
      node.x = 8;
      expect(trace(player, [2, 1], () => [node.x, player.done])).toEqual(
        near([
          [9, false],
          [10, true],
        ]),
      );
    });

    it('finishes at once when there is no way to go', () => {
      const node = { x: 3 };
      expect([play(tween(node, 'x', 3, { speed: 1 })).result, node.x]).toEqual([true, 3]);
    });
  });

  it('treats options that are undefined as absent', () => {
    const node = { x: 0 };
    const opts = { easing: undefined, delay: undefined, repeat: undefined, from: undefined, on_step: undefined };
    play(tween(node, 'x', 10, 1, opts)).tick(0.5);
    expect(node.x).toBeCloseTo(5);
  });
});

describe('a tween in a scheduler', () => {
  it('zero duration writes the target and completes once', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const on_complete = vi.fn();
    scheduler.start(tween(node, 'x', 10, 0, { on_complete }));
    expect(node.x).toBe(10);
    expect(trace(scheduler, [0, 1], () => node.x)).toEqual([10, 10]);
    expect(on_complete).toHaveBeenCalledOnce();
  });

  it('zero duration does not cost a frame', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const seen = [];
    scheduler.start(function* () {
      yield* tween(node, 'x', 5, 0);
      seen.push(node.x);
      yield* tween(node, 'y', 10, 1);
    });
    scheduler.tick(0.5);
    expect([node, seen]).toEqual(near([{ x: 5, y: 5 }, [5]]));
  });
});
