import { Timeline, all, keyframes, tween, wait } from 'cotween';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { strict_scheduler } from '../support/schedulers.js';

const additive = true;
const seek_each = (timeline, times, read) => times.map((time) => (timeline.seek(time), read()));

describe('additive entries', () => {
  it('add to each other, and keep what they have added', () => {
    const node = { x: 4 };
    const timeline = new Timeline();
    for (const at of [0, 0.5, 1]) timeline.add(node, 'x', 32, 1, { at, additive });
    expect(seek_each(timeline, [2, 0.75, 0, 1.5], () => node.x)).toEqual([100, 36, 4, 84]);
  });

  it('add to the entry that holds the channel, in a play and from a nested timeline', () => {
    const node = { x: 0 };
    const keys = [
      { at: 0.5, value: 8 },
      { at: 1, value: 2 },
    ];
    const recoil = new Timeline().add(keyframes(node, 'x', keys, 2, { additive }));
    const scheduler = strict_scheduler();
    scheduler.start(new Timeline().add(node, 'x', 40, 4).add(recoil, { at: 1 }).play());
    expect(trace(scheduler, [1, 1, 1.5, 9], () => node.x)).toEqual([10, 28, 37, 42]);
  });

  it('do not shift the target of an entry that starts among them, if they end where they began', () => {
    const node = { x: 0 };
    const timeline = new Timeline()
      .add(node, 'x', -40, 1, { additive, repeat: 2, repeat_mode: 'yoyo' })
      .add(node, 'x', 100, 2, { at: 1 });
    expect(seek_each(timeline, [3, 1, 1.5], () => node.x)).toEqual([100, -40, 25 - 20]);
  });

  it('take a speed over their amount', () => {
    expect(new Timeline().add({ x: 100 }, 'x', 6, { speed: 2 }, { additive }).length).toBe(3);
  });

  it('give what tweens would, sought in any order', () => {
    const quarters = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((count) => count / 4);
    const entry = fc.record({
      prop: fc.constantFrom('position', 'position.x'),
      to: fc.integer({ min: -100, max: 100 }),
      duration: quarters(0.25, 2),
      at: quarters(0, 3),
      opts: fc.record({
        additive: fc.boolean(),
        easing: fc.constantFrom('linear', 'quad.in'),
        repeat: fc.constantFrom(1, 2, 3, Infinity),
        repeat_mode: fc.constantFrom('restart', 'yoyo', 'incremental'),
      }),
    });
    // Each is a little later than the last, since the order of two that begin at one instant is not what is tested.
    const entries = fc
      .array(entry, { minLength: 2, maxLength: 7 })
      .map((list) => list.map((each, index) => ({ ...each, at: each.at + (index + 1) / 1000 })));

    function as_tweens(list, time) {
      const [node, scheduler] = [{ position: { x: 1, y: 2 } }, strict_scheduler()];
      function* play_entry({ prop, to, duration, at, opts }) {
        yield* wait(at);
        yield* tween(node, prop, to, duration, opts);
      }
      scheduler.start(all(list.map(play_entry)));
      scheduler.tick(time);
      return node.position;
    }

    const property = fc.property(entries, fc.array(quarters(0, 7), { minLength: 2, maxLength: 4 }), (list, times) => {
      const [node, timeline] = [{ position: { x: 1, y: 2 } }, new Timeline()];
      for (const { prop, to, duration, at, opts } of list) timeline.add(node, prop, to, duration, { ...opts, at });
      for (const time of times) {
        timeline.seek(time);
        expect(node.position).toEqual(near({ ...as_tweens(list, time) }, 5));
      }
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });

  it.each([
    [(line) => line.add({ x: 0 }, 'x', 1, 1, { additive, from: 2 }), ['takes no from']],
    [
      (line) => line.add({ tint: 0xff0000 }, 'tint', 0xff, 1, { additive }),
      ['additive needs a value that can be added'],
    ],
  ])('refuse %s', (misuse, words) => expect_refusal(() => misuse(new Timeline()), TypeError, words));
});
