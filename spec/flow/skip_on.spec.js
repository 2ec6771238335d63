import {
  all,
  cue,
  fork,
  loop,
  sequence,
  skip_on,
  skippable,
  tween,
  unskippable,
  until,
  wait,
  wait_event,
  wait_for,
} from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { expect_refusal, near, thrown_by } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { Emitter, followed_by, throwing, with_finally } from '../support/scripts.js';

let node, button;
beforeEach(() => {
  node = { x: 0, y: 0 };
  button = new Emitter();
});

const tap = () => wait_event(button, 'tap');

describe.each(drivers)('skip_on %s', (_, play) => {
  it('returns the result of a coroutine that ends first, and cancels the trigger', () => {
    const player = play(
      skip_on(
        tap(),
        followed_by(tween(node, 'x', 10, 1), () => 'said'),
      ),
    );
    expect(trace(player, [0.5, 0.5], () => [node.x, button.listeners.length])).toEqual([
      [5, 1],
      [10, 0],
    ]);
    expect(player.result).toBe('said');
  });

  it('fast-forwards the coroutine when the trigger ends first, with every hook, and returns its result', () => {
    const log = [];
    const hooks = { on_repeat: (index) => log.push(index), on_complete: () => log.push('complete') };
    const player = play(
      skip_on(tap, () => followed_by(tween(node, 'x', 10, 5, { repeat: 3, ...hooks }), () => 'said')),
    );
    player.tick(1);
    button.emit('tap', 'the event');
    player.tick(1 / 60);
    expect([node.x, log, player.result]).toEqual([10, [0, 1, 'complete'], 'said']);
  });

  it('returns at once for a coroutine that takes no time', () => {
    const player = play(skip_on(tap(), tween(node, 'x', 10, 0)));
    expect([player.result, node.x, button.listeners]).toEqual([true, 10, []]);
  });

  it('returns at once for a trigger that takes no time', () => {
    const player = play(skip_on(wait(0), tween(node, 'x', 10, 5)));
    expect([player.result, node.x]).toEqual([true, 10]);
  });

  it('cancels both where they are', () => {
    const player = play(skip_on(tap(), tween(node, 'x', 10, 1)));
    player.tick(0.5);
    player.cancel();
    player.tick(1);
    expect([node.x, button.listeners]).toEqual([5, []]);
  });

  it.each([
    ['the trigger', (broken, other) => skip_on(broken, other)],
    ['the coroutine', (broken, other) => skip_on(other, broken)],
  ])('throws an error from %s, and cancels the other', (_, make) => {
    const clean_up = vi.fn();
    const error = new Error('broken');
    const player = play(make(followed_by(wait(1), throwing(error)), with_finally(tween(node, 'x', 10, 10), clean_up)));
    expect(thrown_by(() => player.tick(2))).toBe(error);
    expect([node.x, clean_up.mock.calls.length]).toEqual([near(1), 1]);
  });
});

describe('skip_on in a scheduler', () => {
  let scheduler, log, note;
  beforeEach(() => {
    scheduler = strict_scheduler();
    ({ log, note } = timed_log(scheduler));
  });

  it.each([1, 7, 180])('lets the script go on from the instant of the trigger, over %d ticks', (ticks) => {
    scheduler.start(function* () {
      note(yield* skip_on(wait(1), tween(node, 'x', 10, 60)));
      yield* tween(node, 'y', 10, 10);
    });
    tick_times(scheduler, ticks, 3 / ticks);
    expect([log, node]).toEqual([['true@1'], near({ x: 10, y: 2 })]);
  });

  it("moves neither the task's other branches nor its forks", () => {
    scheduler.start(function* () {
      yield* fork(tween(node, 'x', 10, 10));
      yield* all([skip_on(wait(1), wait(60)), tween(node, 'y', 10, 10)]);
    });
    scheduler.tick(2);
    expect(node).toEqual(near({ x: 2, y: 2 }));
  });

  it("moves the coroutine's own forks with it", () => {
    scheduler.start(
      skip_on(wait(1), function* () {
        yield* fork(tween(node, 'y', 10, 10));
        yield* wait(4);
      }),
    );
    scheduler.tick(1);
    expect([node.y, scheduler.size]).toEqual([near(4), 0]);
  });

  it('silences the cues that it passes, and no others', () => {
    const sound = (name) => cue(() => note(name));
    const line = sequence([sound('first'), wait(5), sound('passed'), wait(5)]);
    scheduler.start(sequence([skip_on(wait(1), line), sound('next')]));
    scheduler.tick(2);
    expect(log).toEqual(['first@0', 'next@1']);
  });

  it('finishes one line for one tap', () => {
    scheduler.start(loop((index) => followed_by(skip_on(tap(), wait(2)), () => note(index)), 3));
    scheduler.tick(0.5);
    button.emit('tap');
    scheduler.tick(10);
    expect(log).toEqual(['0@0.5', '1@2.5', '2@4.5']);
  });

  it('cancels a skippable part of the coroutine', () => {
    const task = scheduler.start(
      skip_on(
        wait(1),
        followed_by(skippable(tween(node, 'x', 10, 10)), (result) => [result]),
      ),
    );
    scheduler.tick(2);
    expect([task.result, node.x]).toEqual([[undefined], near(1)]);
  });

  it.each([
    ['ends its fast-forward at', 1, 'true@8'],
    ['ignores a trigger that ends inside', 6, 'true@12'],
  ])('%s an unskippable part', (_, moment, expected) => {
    scheduler.start(followed_by(skip_on(wait(moment), sequence([wait(5), unskippable(wait(2)), wait(5)])), note));
    scheduler.tick(20);
    expect(log).toEqual([expected]);
  });

  it('waits for an answer that the coroutine needs, and then goes on', () => {
    const line = sequence([wait(5), wait_event(button, 'answer'), tween(node, 'x', 10, 60)]);
    const task = scheduler.start(skip_on(wait(1), line));
    scheduler.tick(2);
    expect([task.state, node.x]).toEqual(['running', 0]);
    button.emit('answer');
    scheduler.tick(0.1);
    expect([task.result, node.x]).toEqual([true, 10]);
  });

  it.each([
    ['the inner trigger finishes the inner part', 60, 1, ['inner@1', 'outer@6']],
    ['the outer trigger finishes both', 1, 60, ['inner@1', 'outer@1']],
  ])('nests, so that %s', (_, outer, inner, expected) => {
    const part = followed_by(skip_on(wait(inner), wait(5)), () => note('inner'));
    scheduler.start(followed_by(skip_on(wait(outer), sequence([part, wait(5)])), () => note('outer')));
    scheduler.tick(20);
    expect(log).toEqual(expected);
  });

  it.each([
    ['wait_event', tap],
    ['wait_for', () => wait_for((resolve) => (button.on('tap', resolve), () => button.off('tap', resolve)))],
    ['until', () => until(() => false)],
  ])('lets a skip from outside pass ten lines at once, though each has a %s as its trigger', (_, trigger) => {
    const task = scheduler.start(loop(() => skip_on(trigger(), tween(node, 'x', 1, 2, { relative: true })), 10));
    scheduler.tick(0.5);
    task.skip();
    expect([task.state, node.x, button.listeners]).toEqual(['done', 10, []]);
  });

  it('still hears its trigger after a skip from outside that went only part of the way', () => {
    const task = scheduler.start(skip_on(tap(), tween(node, 'x', 10, 10)));
    task.skip(3);
    expect(node.x).toBeCloseTo(3);
    button.emit('tap');
    scheduler.tick(0.1);
    expect([task.result, node.x]).toEqual([true, 10]);
  });
});

it.each([
  ['trigger', () => skip_on(42, wait(1))],
  ['coroutine', () => skip_on(wait(1), 42)],
])('skip_on refuses a bad %s at the call', (_, action) => expect_refusal(action, TypeError, ['skip_on', '42']));
