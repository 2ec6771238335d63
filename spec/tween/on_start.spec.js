import {
  Track,
  Tween,
  TweenChain,
  bezier_path,
  follow_path,
  keyframes,
  spring,
  stagger,
  tween,
  tween_value,
} from 'cotween';
import { beforeEach, expect, it, vi } from 'vitest';
import { expect_refusal } from '../support/assertions.js';
import { recording_scheduler, timed_log } from '../support/schedulers.js';
import { throwing } from '../support/scripts.js';

let scheduler, errors, box, log, note;

beforeEach(() => {
  ({ scheduler, errors } = recording_scheduler());
  ({ log, note } = timed_log(scheduler));
  box = { x: 0, y: 0, alpha: 1, destroyed: false };
});

const LINE = [0, 1, 2, 3].map((x) => ({ x, y: 0 }));

it.each([
  ['tween', (opts) => tween(box, 'x', 1, 1, { ...opts, repeat: 3 })],
  ['a tween with from', (opts) => tween(box, 'x', 1, 1, { ...opts, from: 5 })],
  ['tween_value', (opts) => tween_value(0, 1, 1, () => {}, opts)],
  ['keyframes', (opts) => keyframes(box, 'x', [{ at: 1, value: 1 }], 1, opts)],
  ['Tween.alpha', (opts) => Tween.alpha(box, 0, 1, opts)],
  ['spring', (opts) => spring(box, 'x', 1, opts)],
  ['follow_path', (opts) => follow_path(box, ['x', 'y'], bezier_path(LINE), 1, opts)],
  [
    "a chain's step",
    ({ on_start }) => new TweenChain(box, 'x').to(1, 0.125).to(0, 1, { on_start, delay: 0.25 }).build(),
  ],
  [
    'a member of a stagger',
    ({ on_start }) => stagger(0.375, [tween(box, 'y', 1, 1), tween(box, 'x', 1, 1, { on_start })]),
  ],
])('%s calls it once, as the delay ends', (_, make) => {
  scheduler.start(make({ delay: 0.375, on_start: () => note('start') }));
  scheduler.tick(9);
  expect([log, errors]).toEqual([['start@0.375'], []]);
});

it('comes after the takeover, and before the start value is read', () => {
  const older = scheduler.to(box, { x: 8 }, 2);
  const on_start = () => {
    note(`${older.state} ${box.x}`);
    box.x = 100;
  };
  scheduler.to(box, { x: 0 }, { speed: 50 }, { delay: 1, on_start });
  scheduler.tick(2);
  expect([log, box.x]).toEqual([['done 4@1'], 50]);
});

it('with no delay is called within the call, before any other value is read', () => {
  scheduler.to(box, { x: 8, y: 8 }, 1, { from: { x: 4 }, on_start: () => (box.y = 6) });
  scheduler.tick(0.5);
  expect([box.x, box.y]).toEqual([6, 7]);
});

it("a chain's own comes before its first step", () => {
  const chain = new TweenChain(box, 'x').to(0, 1).on_start(() => (box.x = 8));
  scheduler.start(chain.build());
  scheduler.tick(0.25);
  expect(box.x).toBe(6);
});

it.each([
  ['taken over', () => scheduler.to(box, { x: 3 }, 1)],
  ['released', () => scheduler.release(box)],
  ['on a dead object', () => (box.destroyed = true)],
])('is not called for a tween that is %s', (_, silence) => {
  const on_start = vi.fn();
  scheduler.start(function* () {
    yield* tween(box, 'x', 1, 1, { delay: 1, on_start });
  });
  scheduler.tick(0.5);
  silence();
  scheduler.tick(9);
  expect(on_start).not.toHaveBeenCalled();
});

it.each([
  ['cancels it', () => scheduler.cancel(box), 'cancelled', 0],
  ['takes it over', () => scheduler.to(box, { x: -8 }, 1), 'done', -8],
  ['destroys its object', () => (box.destroyed = true), 'done', 0],
  ['throws', throwing(new Error('boom')), 'failed', 0],
])('one that %s stops the tween', (_, on_start, state, x) => {
  const task = scheduler.to(box, { x: 8 }, 1, { delay: 1, on_start });
  scheduler.tick(9);
  expect([task.state, box.x, task.result]).toEqual([state, x, state === 'done' ? false : undefined]);
});

it('a Track refuses it', () => expect_refusal(() => new Track(0, 1, 1, { on_start() {} }), TypeError, ['on_start']));
