import { Tween, stagger, tween, tween_props, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler } from '../support/schedulers.js';
import { in_script } from '../support/scripts.js';

const make_cards = () => [{ alpha: 1 }, { alpha: 1 }, { alpha: 1 }];
const alphas = (cards) => cards.map((card) => card.alpha);
const fade_in = (card) => tween(card, 'alpha', 1, 0.4, { from: 0 });

describe.each(drivers)('the from of a staggered tween %s', (_, play) => {
  it.each([
    ['tween', fade_in],
    ['Tween.alpha', (card) => Tween.alpha(card, 1, 0.4, { from: 0 })],
    ['tween_props', (card) => tween_props(card, { alpha: 1 }, 0.4, { from: { alpha: 0 } })],
  ])('is written as the stagger starts, and held until its turn, for %s', (_, make) => {
    const cards = make_cards();
    const entrance = stagger(0.2, cards.map(make));
    expect(alphas(cards)).toEqual([1, 1, 1]);
    const player = play(entrance);
    expect(alphas(cards)).toEqual([0, 0, 0]);
    expect(trace(player, [0.1, 0.2, 0.2, 0.3], () => alphas(cards))).toEqual(
      near([
        [0.25, 0, 0],
        [0.75, 0.25, 0],
        [1, 0.75, 0.25],
        [1, 1, 1],
      ]),
    );
    expect(player.result).toEqual([true, true, true]);
  });

  it('is held through its own delay as well', () => {
    const card = { alpha: 1 };
    const player = play(stagger(1, [wait(0), tween(card, 'alpha', 1, 1, { from: 0, delay: 1 })]));
    expect(trace(player, [0.5, 1, 1, 0.5], () => card.alpha)).toEqual(near([0, 0, 0.5, 1]));
  });

  it('stays when the stagger is cancelled before its turn', () => {
    const cards = make_cards();
    const player = play(stagger(0.2, cards.map(fade_in)));
    player.tick(0.1);
    player.cancel();
    player.tick(5);
    expect(alphas(cards)).toEqual(near([0.25, 0, 0]));
  });

  it.each([
    ['a script', (card) => in_script(fade_in(card))],
    ['a function', (card) => () => fade_in(card)],
  ])('waits for its turn inside %s', (_, make) => {
    const cards = make_cards();
    play(stagger(0.2, cards.map(make))).tick(0.1);
    expect(alphas(cards)).toEqual(near([0.25, 1, 1]));
  });

  it('is, when there is none, the value found at its turn', () => {
    const node = { x: 0 };
    const player = play(stagger(1, [wait(0), tween(node, 'x', 10, 1)]));
    player.tick(0.5);
    node.x = 6;
    player.tick(1);
    expect(node.x).toBeCloseTo(8);
  });
});

describe('a staggered tween with from', () => {
  it('takes its property over as the stagger starts, as a delayed one does', () => {
    const scheduler = strict_scheduler();
    const cards = make_cards();
    const older = scheduler.start(tween(cards[2], 'alpha', 0.5, 0.3));
    scheduler.start(stagger(0.2, cards.map(fade_in)));
    scheduler.tick(0.35);
    expect([cards[2].alpha, older.result]).toEqual([0, false]);
  });
});

describe.each(drivers)('the order of a stagger %s', (_, play) => {
  const diagonal = Math.SQRT2;
  it.each([
    [{ from: 'start' }, [0, 1, 2, 3]],
    [{ from: 'end' }, [3, 2, 1, 0]],
    [{ from: 'center' }, [2, 1, 0, 1, 2]],
    [{ from: 'center' }, [1.5, 0.5, 0.5, 1.5]],
    [{ from: 1 }, [1, 0, 1, 2]],
    [{ grid: [3, 2] }, [0, 1, 2, 1, diagonal, Math.sqrt(5)]],
    [{ grid: [3, 3], from: 'center' }, [diagonal, 1, diagonal, 1, 0, 1, diagonal, 1, diagonal]],
    [{ grid: [2, 2], from: 'end' }, [1, diagonal, 0]],
    ['ease-in', [0, 0.25, 1, 2.25, 4]],
    [{ from: 'end', easing: (t) => 2 * t - 1 }, [2, 0, 0]],
  ])('with %j is %j gaps, for tweens and scripts alike', (opts, gaps) => {
    const nodes = gaps.map(() => ({ x: 0 }));
    const moves = nodes.map((node) => tween(node, 'x', 10, 10));
    play(
      stagger(
        0.5,
        moves.map((move, index) => (index % 2 ? move : in_script(move))),
        opts,
      ),
    ).tick(5);
    expect(nodes.map(({ x }) => (5 - x) / 0.5)).toEqual(near(gaps));
  });

  it('starts equals in the order of the list, and keeps the results in it', () => {
    const started = [];
    const scripts = [0, 1, 2, 3].map(
      (index) =>
        function* () {
          started.push(index);
          yield* wait(1);
          return index;
        },
    );
    const player = play(stagger(1, scripts, { from: 'center' }));
    expect(started).toEqual([]);
    player.tick(3);
    expect([started, player.result]).toEqual([
      [1, 2, 0, 3],
      [0, 1, 2, 3],
    ]);
  });

  it('ends at once with nothing in the list', () => {
    expect(play(stagger(1, [], { from: 'center', easing: 'ease-in' })).result).toEqual([]);
  });
});

describe('a stagger from its end', () => {
  it('writes each from at once, and lets a waiting tween be released', () => {
    const scheduler = strict_scheduler();
    const cards = make_cards();
    const task = scheduler.start(stagger(0.2, cards.map(fade_in), { from: 'end' }));
    expect(alphas(cards)).toEqual([0, 0, 0]);
    scheduler.release(cards[0]);
    task.skip();
    expect([alphas(cards), task.result]).toEqual([
      [0, 1, 1],
      [false, true, true],
    ]);
  });

  it.each([
    [{ from: 'middle' }, "'center'"],
    [{ from: 2 }, 'below 2'],
    [{ grid: [2] }, '[columns, rows]'],
    [{ grid: [1, 1] }, 'no room for 2'],
    [{ easing: 'wobble' }, 'easing'],
    [{ easing: () => NaN }, "the easing's result"],
    [{ ease: 'linear' }, 'did you mean easing'],
  ])('refuses %j', (opts, words) => {
    expect_refusal(() => stagger(1, [wait(1), wait(1)], opts), TYPE_OR_RANGE, ['stagger', words]);
  });
});

describe('axis', () => {
  it.each([
    ['x', 'start', [0, 1, 2, 0, 1, 2]],
    ['y', 'start', [0, 0, 0, 1, 1, 1]],
    ['x', 'center', [1, 0, 1, 1, 0, 1]],
    ['y', 'end', [1, 1, 1, 0, 0, 0]],
    ['x', 5, [2, 1, 0, 2, 1, 0]],
  ])('%s from %s counts only the steps along it', (axis, from, steps) => {
    const [scheduler, tiles] = [strict_scheduler(), steps.map(() => ({ x: 0 }))];
    const tweens = tiles.map((tile) => tween(tile, 'x', 10, 10));
    scheduler.start(stagger(0.5, tweens, { grid: [3, 2], axis, from }));
    scheduler.tick(5);
    expect(tiles.map(({ x }) => x)).toEqual(near(steps.map((count) => 5 - 0.5 * count)));
  });

  it.each([
    [{ axis: 'x' }, 'axis needs a grid'],
    [{ axis: 'z', grid: [1, 1] }, "'x' or 'y'"],
  ])('is refused in %j', (opts, words) => {
    expect_refusal(() => stagger(0.1, [wait(1)], opts), TYPE_OR_RANGE, ['stagger', words]);
  });
});
