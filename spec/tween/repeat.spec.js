import { RepeatMode, ease_in_quad, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

// 100 to 200 under ease_in_quad, which tells a replayed easing from a reversed one.
// `quarters` is the value a quarter of the way into each of three cycles, and `ends` the value at their ends.
const MODES = [
  { mode: 'restart', member: 'RESTART', quarters: [106.25, 106.25, 106.25], ends: [200, 200, 200] },
  { mode: 'yoyo', member: 'YOYO', quarters: [106.25, 193.75, 106.25], ends: [200, 100, 200] },
  { mode: 'rewind', member: 'REWIND', quarters: [106.25, 156.25, 106.25], ends: [200, 100, 200] },
  { mode: 'incremental', member: 'INCREMENTAL', quarters: [106.25, 206.25, 306.25], ends: [200, 300, 400] },
];

describe.each(drivers)('a repeating tween %s', (_, play) => {
  describe.each(MODES)('in $mode mode', ({ mode, member, quarters, ends }) => {
    function start(opts, duration = 1) {
      const node = { x: 100 };
      const move = tween(node, 'x', 200, duration, { easing: ease_in_quad, repeat: 3, repeat_mode: mode, ...opts });
      return { node, player: play(move) };
    }

    it('plays each cycle', () => {
      const { node, player } = start();
      expect(trace(player, [0.25, 1, 1], () => node.x)).toEqual(near(quarters));
    });

    it('is also chosen by its RepeatMode member', () => {
      const { node, player } = start({ repeat_mode: RepeatMode[member] });
      expect(trace(player, [0.25, 1, 1], () => node.x)).toEqual(near(quarters));
    });

    it('shows the end of the finished cycle on a boundary', () => {
      const { node, player } = start();
      expect(trace(player, [1, 1, 1], () => node.x)).toEqual(ends);
    });

    it('lands on a boundary that the ticks miss only by rounding', () => {
      const { node, player } = start();
      const seen = ends.map(() => {
        tick_times(player, 60, 1 / 60);
        return node.x;
      });
      expect(seen).toEqual(ends);
    });

    it.each([1, 2, 3])('ends on the right value after %d plays in one tick', (repeat) => {
      const { node, player } = start({ repeat });
      player.tick(50);
      expect([node.x, player.result]).toEqual([ends[repeat - 1], true]);
    });

    it.each([2, 3])('ends at once after %d plays of zero duration', (repeat) => {
      const { node, player } = start({ repeat }, 0);
      expect([node.x, player.result]).toEqual([ends[repeat - 1], true]);
    });

    it('holds the end of each cycle through repeat_delay, but not the last', () => {
      const { node, player } = start({ repeat_delay: 0.5 });
      const seen = trace(player, [1.25, 0.5, 1, 0.5], () => node.x);
      expect(seen).toEqual(near([ends[0], quarters[1], ends[1], quarters[2]]));
      player.tick(0.75);
      expect([node.x, player.done]).toEqual([ends[2], true]);
    });

    it('shows on_repeat the end of each cycle, even when one tick spans them all', () => {
      const seen = [];
      const { node, player } = start({ on_repeat: (index) => seen.push([index, node.x]) });
      player.tick(50);
      expect(seen).toEqual([
        [0, ends[0]],
        [1, ends[1]],
      ]);
    });

    it('moves every channel of a vector alike', () => {
      const node = { position: { x: 100, y: -100 } };
      const opts = { easing: ease_in_quad, repeat: 3, repeat_mode: mode };
      const player = play(tween(node, 'position', { x: 200, y: -200 }, 1, opts));
      const expected = [...quarters, ends[2]].map((x) => ({ x, y: -x }));
      expect(trace(player, [0.25, 1, 1, 1], () => ({ ...node.position }))).toEqual(near(expected));
    });
  });

  it('restarts by default', () => {
    const node = { x: 0 };
    play(tween(node, 'x', 10, 1, { repeat: 2 })).tick(1.25);
    expect(node.x).toBeCloseTo(2.5);
  });

  it('plays once when repeat is 0', () => {
    const node = { x: 0 };
    const player = play(tween(node, 'x', 10, 1, { repeat: 0 }));
    expect(trace(player, [0.5, 0.5], () => [node.x, player.done])).toEqual(
      near([
        [5, false],
        [10, true],
      ]),
    );
  });

  it.each([Infinity, -1])('never ends when repeat is %d', (repeat) => {
    const node = { x: 0 };
    const player = play(tween(node, 'x', 10, 1, { repeat }));
    player.tick(1000.5);
    expect([node.x, player.done]).toEqual([near(5), false]);
  });

  it('crosses thirty billion cycles in one tick without visiting them', () => {
    const node = { x: 0 };
    const cycle = 1 / 1024;
    const year = 365 * 24 * 3600;
    play(tween(node, 'x', 8, cycle, { repeat: Infinity, repeat_mode: 'yoyo' })).tick(year + 1.25 * cycle);
    expect(node.x).toBeCloseTo(6, 2);
  });

  it('comes back to exactly its start value', () => {
    const node = { x: 0.1 };
    tick_times(play(tween(node, 'x', 0.7, 0.3, { repeat: 4, repeat_mode: 'yoyo' })), 20, 0.07);
    expect(node.x).toBe(0.1);
  });

  it('keeps the same stride when it is relative and incremental', () => {
    const node = { x: 5 };
    const player = play(tween(node, 'x', 10, 1, { relative: true, repeat: 3, repeat_mode: 'incremental' }));
    expect(trace(player, [1.5, 1.5], () => node.x)).toEqual(near([20, 35]));
  });

  it('turns round through a lerp of your own', () => {
    const node = { x: 1 };
    const lerp = (from, to, t) => from * (to / from) ** t;
    const player = play(tween(node, 'x', 16, 1, { lerp, repeat: 2, repeat_mode: 'yoyo' }));
    expect(trace(player, [0.25, 1, 1], () => node.x)).toEqual(near([2, 8, 1]));
  });

  it('may be endless with zero duration if repeat_delay takes time', () => {
    const indices = [];
    const on_repeat = (index) => indices.push(index);
    play(tween({ x: 0 }, 'x', 1, 0, { repeat: Infinity, repeat_delay: 1, on_repeat })).tick(2.5);
    expect(indices).toEqual([0, 1, 2]);
  });
});

describe('a repeating tween in a scheduler', () => {
  it('a yoyo loses no time at its turn', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    scheduler.start(tween(node, 'x', 100, 0.1, { repeat: 2, repeat_mode: 'yoyo' }));
    expect(trace(scheduler, [0.099, 0.021], () => node.x)).toEqual(near([99, 80]));
  });

  it('endless tweens keep their phase through a large dt', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    scheduler.start(tween(node, 'x', 10, 1, { repeat: Infinity }));
    scheduler.start(tween(node, 'y', 10, 1, { repeat: Infinity, delay: 0.25 }));
    scheduler.tick(5.5);
    expect(node).toEqual(near({ x: 5, y: 2.5 }));
  });
});
