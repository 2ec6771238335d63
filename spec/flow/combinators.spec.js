import {
  Timeline,
  TweenChain,
  all,
  fork,
  join,
  loop,
  race,
  sequence,
  skippable,
  stagger,
  tween,
  unskippable,
  until,
  wait,
  wait_event,
  wait_for,
} from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near, thrown_by } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';
import { followed_by, throwing, with_finally } from '../support/scripts.js';

const give = (value, seconds) => followed_by(wait(seconds), () => value);

describe.each(drivers)('%s', (_, play) => {
  describe('wait', () => {
    it('ends when its time is up', () => {
      const player = play(wait(1));
      expect(trace(player, [0.5, 0.25, 0.25], () => player.done)).toEqual([false, false, true]);
    });

    it('does not suspend for 0', () => {
      expect(play(wait(0)).done).toBe(true);
    });

    it('sleeps for ever for Infinity', () => {
      const player = play(wait(Infinity));
      player.tick(1e6);
      expect(player.done).toBe(false);
    });
  });

  describe('until', () => {
    it('returns at once if the predicate holds', () => {
      expect(play(until(() => true)).done).toBe(true);
    });

    it('polls once a tick, and no more after it holds', () => {
      const predicate = vi.fn(() => false);
      const player = play(until(predicate));
      tick_times(player, 2, 5);
      expect(player.done).toBe(false);
      predicate.mockReturnValue(true);
      tick_times(player, 3, 5);
      expect(player.done).toBe(true);
      expect(predicate).toHaveBeenCalledTimes(4);
    });
  });

  describe('all', () => {
    it('runs its branches together and ends with the last', () => {
      const node = { x: 0, y: 0 };
      const player = play(all([tween(node, 'x', 10, 1), tween(node, 'y', 10, 2)]));
      expect(trace(player, [0.5, 1, 0.5], () => [node.x, node.y, player.done])).toEqual(
        near([
          [5, 2.5, false],
          [10, 7.5, false],
          [10, 10, true],
        ]),
      );
    });

    it('returns the results in the order of the list', () => {
      const player = play(all([give('slow', 2), () => give('quick', 1), give('instant', 0)]));
      tick_times(player, 2, 1);
      expect(player.result).toEqual(['slow', 'quick', 'instant']);
    });

    it('returns at once for an empty list', () => {
      expect(play(all([])).result).toEqual([]);
    });

    it('feeds dt to branches that use a bare yield', () => {
      const player = play(
        all([
          function* () {
            return (yield) + (yield);
          },
        ]),
      );
      player.tick(0.25);
      player.tick(0.5);
      expect(player.result).toEqual(near([0.75]));
    });

    it('takes 100,000 branches', () => {
      const player = play(all(Array.from({ length: 100_000 }, (_, index) => wait(index % 2))));
      player.tick(1);
      expect(player.result).toHaveLength(100_000);
    });
  });

  describe('race', () => {
    it('returns the first result and cancels the rest', () => {
      const log = [];
      const loser = with_finally(
        followed_by(wait(2), () => log.push('late')),
        () => log.push('finally'),
      );
      const player = play(followed_by(race([loser, () => give('winner', 1)]), (result) => log.push(result)));
      tick_times(player, 3, 1);
      expect(log).toEqual(['finally', 'winner']);
    });

    it('is won by the earliest, not the first listed, when one tick covers both', () => {
      const player = play(race([give('slow', 2), give('quick', 1)]));
      player.tick(10);
      expect(player.result).toBe('quick');
    });

    it('gives a tie to the first listed', () => {
      const player = play(race([give('first', 1), give('second', 1)]));
      player.tick(1);
      expect(player.result).toBe('first');
    });

    it('leaves a loser at its value of that instant, with no on_complete', () => {
      const node = { x: 0 };
      const on_complete = vi.fn();
      play(race([tween(node, 'x', 10, 1, { on_complete }), wait(0.25)])).tick(10);
      expect(node.x).toBeCloseTo(2.5);
      expect(on_complete).not.toHaveBeenCalled();
    });

    it('does not suspend when a branch ends at once', () => {
      const node = { x: 0 };
      const player = play(race([give('instant', 0), tween(node, 'x', 10, 1)]));
      expect(player.result).toBe('instant');
      player.tick(1);
      expect(node.x).toBe(0);
    });
  });

  describe('sequence', () => {
    it('runs its steps in turn, carrying leftover time', () => {
      const node = { x: 0 };
      const player = play(sequence([tween(node, 'x', 10, 1), wait(1), tween(node, 'x', 0, 1)]));
      expect(trace(player, [0.5, 1.75, 0.75], () => [node.x, player.done])).toEqual(
        near([
          [5, false],
          [7.5, false],
          [0, true],
        ]),
      );
      expect(player.result).toBe(true);
    });

    it('calls a function only when its turn comes', () => {
      const make = vi.fn(() => wait(1));
      const player = play(sequence([wait(1), make]));
      expect(trace(player, [0.5, 1], () => make.mock.calls.length)).toEqual([0, 1]);
    });

    it('stops at a step that returns false, but at no other falsy result', () => {
      const make = vi.fn(() => wait(0));
      const player = play(sequence([give(0, 0), give(null, 0), make, give(false, 0), make]));
      expect(player.result).toBe(false);
      expect(make).toHaveBeenCalledOnce();
    });

    it('ends at once for an empty list', () => {
      expect(play(sequence([])).done).toBe(true);
    });

    it('gets through 100,000 steps of zero length', () => {
      expect(play(sequence(Array.from({ length: 100_000 }, () => wait(0)))).done).toBe(true);
    });
  });

  describe('stagger', () => {
    it.each([
      [0.25, [7.5, 5, 2.5], 0.75],
      [0, [7.5, 7.5, 7.5], 0.25],
    ])('starts each branch %d s after the last', (gap, expected, remaining) => {
      const cards = [0, 0, 0];
      const player = play(
        stagger(
          gap,
          cards.map((_, index) => tween(cards, index, 10, 1)),
        ),
      );
      player.tick(0.75);
      expect([cards, player.done]).toEqual([near(expected), false]);
      player.tick(remaining);
      expect([cards, player.done]).toEqual([[10, 10, 10], true]);
    });

    it('never starts the later branches once it is cancelled', () => {
      const make = vi.fn(() => wait(5));
      const player = play(stagger(1, [make, make, make]));
      player.tick(1.5);
      player.cancel();
      player.tick(5);
      expect(make).toHaveBeenCalledTimes(2);
    });
  });

  describe('loop', () => {
    it('makes a coroutine for each index, carrying leftover time', () => {
      const node = { x: 0 };
      const make = vi.fn((index) => tween(node, 'x', (index + 1) * 10, 1));
      const player = play(loop(make, 3));
      expect(trace(player, [2.5, 5], () => node.x)).toEqual(near([25, 30]));
      expect([make.mock.calls, player.result]).toEqual([[[0], [1], [2]], true]);
    });

    it('is endless by default', () => {
      const make = vi.fn(() => wait(1));
      const player = play(loop(make));
      player.tick(99.5);
      expect([make.mock.calls.length, player.done]).toEqual([100, false]);
    });

    it('does nothing for 0 times', () => {
      const make = vi.fn(() => wait(1));
      expect([play(loop(make, 0)).done, make.mock.calls]).toEqual([true, []]);
    });

    it('stops at a turn that returns false', () => {
      const make = vi.fn((index) => give(index < 2, 0));
      expect([play(loop(make)).result, make.mock.calls.length]).toEqual([false, 3]);
    });
  });

  it('leftover time crosses nested combinators', () => {
    const node = { x: 0 };
    const steps = [all([wait(0.25), wait(0.5)]), race([wait(0.25), wait(9)]), loop(() => wait(0.125), 2)];
    play(sequence([...steps, unskippable(skippable(wait(0.5))), tween(node, 'x', 10, 1)])).tick(2);
    expect(node.x).toBeCloseTo(5);
  });

  describe.each([
    ['all', all],
    ['race', race],
    ['stagger', (list) => stagger(0, list)],
  ])('an error in a branch of %s', (_, combine) => {
    const error = new Error('broken');

    it.each([0, 0.5])('after %d s cancels its siblings, then reaches the parent', (seconds) => {
      const node = { x: 0 };
      const log = [];
      function* parent() {
        try {
          yield* combine([
            with_finally(tween(node, 'x', 10, 1), () => log.push('sibling')),
            followed_by(wait(seconds), throwing(error)),
          ]);
        } catch (caught) {
          log.push(caught);
        }
      }
      play(parent()).tick(5);
      expect([log, node.x]).toEqual([['sibling', error], near(seconds * 10)]);
    });

    it('is thrown on when nothing catches it', () => {
      const player = play(combine([wait(5), followed_by(wait(1), throwing(error))]));
      expect(thrown_by(() => player.tick(1))).toBe(error);
    });
  });
});

describe('bad arguments are refused at the call', () => {
  it.each([
    ['a negative wait', () => wait(-2), RangeError, ['wait', '-2']],
    ['a NaN wait', () => wait(NaN), TYPE_OR_RANGE, ['wait', 'NaN']],
    ['a wait in a string', () => wait('250'), TypeError, ['wait', '250']],
    ['a condition in place of a predicate', () => until(true), TypeError, ['until', 'true']],
    ['an empty race', () => race([]), TYPE_OR_RANGE, ['race']],
    ['coroutines that are not in a list', () => all(wait(1), wait(1)), TypeError, ['all']],
    ['a number among the branches of all', () => all([wait(1), 42]), TypeError, ['all', '42']],
    ['undefined among the branches of race', () => race([wait(1), undefined]), TypeError, ['race', 'undefined']],
    ['null among the steps of a sequence', () => sequence([null]), TypeError, ['sequence', 'null']],
    ['a negative gap', () => stagger(-2, [wait(1)]), RangeError, ['stagger', '-2']],
    ['a coroutine in place of the maker of a loop', () => loop(wait(1)), TypeError, ['loop', 'function']],
    ['a fractional count for a loop', () => loop(() => wait(1), 2.5), RangeError, ['loop', '2.5']],
    ['a fork of a number', () => fork(42), TypeError, ['fork', '42']],
    ['a join of something that is not a task', () => join(42), TypeError, ['join', '42']],
    ['a wait_for of a number', () => wait_for(42), TypeError, ['wait_for', '42']],
    ['an event source that cannot be listened to', () => wait_event({}, 'click'), TypeError, ['wait_event']],
    ['a skippable number', () => skippable(42), TypeError, ['skippable', '42']],
    ['an unskippable number', () => unskippable(42), TypeError, ['unskippable', '42']],
  ])('%s', (_, action, classes, words) => {
    expect_refusal(action, classes, words);
  });

  it.each([
    ['a task', () => strict_scheduler().start(wait(1)), 'join'],
    ['a chain', () => new TweenChain({ x: 0 }, 'x').to(1, 1), '.build()'],
    ['a timeline', () => new Timeline(), '.play()'],
  ])('%s in a list, saying what to use', (_, make, advice) => {
    expect_refusal(() => all([make()]), TypeError, ['all', advice]);
    expect_refusal(() => race([make()]), TypeError, ['race', advice]);
    expect_refusal(() => sequence([make()]), TypeError, ['sequence', advice]);
    expect_refusal(() => stagger(1, [make()]), TypeError, ['stagger', advice]);
  });
});
