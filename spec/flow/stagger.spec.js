import { Tween, stagger, tween, tween_props, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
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
