import { Timeline, keyframes, lerp_string, slerp, spring, stagger, tween, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler } from '../support/schedulers.js';
import { in_script } from '../support/scripts.js';

const keys = (...list) => list.map(([at, value, easing]) => ({ at, value, easing }));
const HOP = keys([0.25, 40, 'ease-out'], [0.75, 20], [1, 100, 'ease-in']);

/** HOP from 8, worked out by hand. */
function hop_at(t) {
  if (t <= 0.25) return 8 + 32 * (1 - (1 - 4 * t) ** 2);
  return t <= 0.75 ? 40 - 40 * (t - 0.25) : 20 + 80 * (4 * t - 3) ** 2;
}

describe.each(drivers)('keyframes %s', (_, play) => {
  const turn = (t) => 1 - Math.abs(1 - (t % 2));
  const held = (t) => Math.min(t % 1.51, 1);
  it.each([
    ['once', {}, (t) => hop_at(Math.min(t, 1))],
    ['restarting', { repeat: 4 }, (t) => hop_at(t % 1)],
    ['with a hold', { repeat: 4, repeat_delay: 0.51 }, (t) => hop_at(held(t))],
    ['as a yoyo', { repeat: 4, repeat_mode: 'yoyo' }, (t) => hop_at(turn(t))],
    ['rewinding', { repeat: 4, repeat_mode: 'rewind' }, (t) => hop_at(turn(t))],
    ['incrementally', { repeat: 4, repeat_mode: 'incremental' }, (t) => hop_at(t % 1) + 92 * Math.floor(t)],
    ['under an easing of the whole', { easing: 'ease-in' }, (t) => hop_at(Math.min(t, 1) ** 2)],
  ])('go through their keys %s', (_, opts, expected) => {
    const node = { x: 8, position: { x: 8, y: -8 } };
    const mirrored = HOP.map((key) => ({ ...key, value: { x: key.value, y: -key.value } }));
    const players = [play(keyframes(node, 'x', HOP, 1, opts)), play(keyframes(node, 'position', mirrored, 1, opts))];
    for (let frame = 1; frame <= 100; frame++) {
      for (const player of players) player.tick(0.037);
      const x = expected(frame * 0.037);
      expect(node).toEqual(near({ x, position: { x, y: -x } }));
    }
  });

  it('hold the last key to the end, and jump between keys at one time', () => {
    const node = { x: 0 };
    const player = play(keyframes(node, 'x', keys([0.25, 10], [0.25, 50], [0.5, 60]), 4));
    expect(trace(player, [0.5, 0.5, 0.5, 1.5], () => node.x)).toEqual([5, 10, 55, 60]);
    expect(trace(player, [0.5, 0.5], () => player.result)).toEqual([undefined, true]);
  });

  it('write a key at 0 at once, also in a stagger', () => {
    const node = { x: 5 };
    const player = play(stagger(1, [wait(0), keyframes(node, 'x', keys([0, 20], [1, 30]), 1)]));
    expect([node.x, ...trace(player, [1.5], () => node.x)]).toEqual([20, 25]);
  });

  it('add each value to the start with relative, and measure a speed along the way', () => {
    const node = { x: 100 };
    const player = play(keyframes(node, 'x', keys([0.5, 30], [1, 20]), { speed: 10 }, { relative: true }));
    expect(trace(player, [1, 1, 1, 1], () => node.x)).toEqual([115, 130, 125, 120]);
    expect(player.result).toBe(true);
  });

  const sine = Math.SQRT1_2;
  it.each([
    [
      'a vector, in any order of channels',
      'v',
      { x: 0, y: 0 },
      [
        { x: 4, y: 8 },
        { y: 0, x: 6 },
      ],
      {},
      { x: 5, y: 4 },
    ],
    ['a packed colour', 'tint', 0, [0xff0000, 0x0000ff], {}, 0x800080],
    [
      'a colour',
      'colour',
      { r: 0, g: 0, b: 0 },
      [
        { r: 1, g: 0, b: 0 },
        { r: 0, g: 1, b: 0 },
      ],
      {},
      { r: 0.5, g: 0.5, b: 0 },
    ],
    [
      'a quaternion',
      'q',
      [1, 0, 0, 0],
      [
        [0, 0, 0, 1],
        [0, 1, 0, 0],
      ],
      { lerp: slerp },
      [0, sine, 0, sine],
    ],
    ['a string', 'width', '0%', ['100%', '40%'], { lerp: lerp_string }, '70%'],
  ])('mix %s', (_, prop, start, [first, last], opts, between) => {
    const node = { [prop]: start };
    const player = play(keyframes(node, prop, keys([0.5, first], [1, last]), 1, opts));
    const read = () => structuredClone(node[prop]);
    expect(trace(player, [0.5, 0.25, 0.25], read)).toEqual([near(first), near(between), last]);
  });
});

describe('keyframes', () => {
  it('copy their values at the call', () => {
    const node = { position: { x: 0, y: 0 } };
    const list = keys([0.5, { x: 4, y: 4 }], [1, { x: 0, y: 0 }]);
    const coroutine = keyframes(node, 'position', list, 2);
    list[0].value.x = 99;
    const scheduler = strict_scheduler();
    scheduler.start(coroutine);
    scheduler.tick(1);
    expect(node.position).toEqual({ x: 4, y: 4 });
  });

  it('are taken over as one tween, and hand their velocity to a spring', () => {
    const scheduler = strict_scheduler();
    const node = { x: 8 };
    const task = scheduler.start(in_script(keyframes(node, 'x', HOP, 1)));
    scheduler.tick(0.5);
    scheduler.start(spring(node, 'x', 30));
    scheduler.tick(1e-5);
    expect((node.x - 30) / 1e-5).toBeCloseTo(-40, 1);
    scheduler.tick(5);
    expect([node.x, task.result]).toEqual([30, false]);
  });

  it('are skipped to the last key', () => {
    const node = { x: 8 };
    strict_scheduler()
      .start(keyframes(node, 'x', HOP, 1))
      .skip();
    expect(node.x).toBe(100);
  });

  it('are sought in a timeline, from where the entry before left off', () => {
    const node = { x: 0 };
    const timeline = new Timeline().add(tween(node, 'x', 8, 1)).add(keyframes(node, 'x', HOP, 1), { at: 2 });
    for (const t of [0.9, 0.1, 1, 0.5, 0]) {
      timeline.seek(2 + t);
      expect(node.x).toBeCloseTo(hop_at(t), 9);
    }
  });

  it.each([
    [[], {}, 'the keys'],
    [[5], {}, 'key 0'],
    [keys([0.5, 1], [0.4, 2]), {}, 'in order'],
    [keys([1.5, 1]), {}, 'the at of key 0'],
    [keys([NaN, 1]), {}, 'the at of key 0'],
    [keys([0.5, 1], [1, () => 2]), {}, 'the value of key 1'],
    [keys([0.5, NaN], [1, 2]), {}, 'finite'],
    [keys([1, 1, 'wobble']), {}, 'easing'],
    [[{ at: 1, value: 1, ease: 'linear' }], {}, 'did you mean easing'],
    [keys([0, 1], [1, 2]), { from: 3 }, 'keep one'],
  ])('refuse %j', (list, opts, words) => {
    expect_refusal(() => keyframes({ x: 0 }, 'x', list, 1, opts), TYPE_OR_RANGE, ["keyframes('x')", words]);
  });

  it('refuse keys with different channels', () => {
    const call = () => keyframes({ v: { x: 0, y: 0 } }, 'v', keys([0.5, { x: 1 }], [1, { y: 1 }]), 1);
    expect_refusal(call, TypeError, ['same channels']);
  });
});
