/** One game, written for GSAP and for cotween with no helpers, is played with the same input. */
import './support/navigator.js';
import { Container } from 'pixi.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import * as on_cotween from './support/game_cotween.js';
import * as on_gsap from './support/game_gsap.js';
import { gsap_ticker, settle, strict_scheduler } from './support/twins.js';

/** What the player does, by the second. */
const SESSION = [
  [0, 'menu'],
  [0.2, 'play'], // The title is still coming in.
  [0.35, 'menu'], // The title is going out, and the board has yet to come in.
  [1.2, 'play'],
  [2, 'deal'],
  [2.2, 'pause'], // Some pieces are falling, and some are yet to.
  [2.8, 'resume'],
  [2.9, 'pause'], // The popup comes back before it has left.
  [3.5, 'resume'],
  [6, 'pop', 1],
  [6.1, 'pop', 2],
  [6.1, 'announce'],
  [6.5, 'deal'],
  [6.8, 'pop', 3], // The deal that awaits this piece never ends.
  [7, 'menu'],
];

function create_stage() {
  const hidden = (label) => new Container({ label, y: -300, alpha: 0, visible: false });
  const [title, board, popup, banner] = ['title', 'board', 'popup', 'banner'].map(hidden);
  const pieces = [0, 1, 2, 3, 4].map((index) => board.addChild(new Container({ label: `piece ${index}` })));
  return { title, board, popup, banner, pieces, score: { points: 0, shown: 0 }, log: [] };
}

function numbers_of({ title, board, popup, banner, pieces, score, log }) {
  const of_node = ({ y, alpha, rotation, scale, visible }) => [y, alpha, rotation, scale.x, scale.y, +visible];
  return [...[title, board, popup, banner, ...pieces].flatMap(of_node), score.shown, log.length];
}

/** Plays both games side by side, checks every frame, and returns what they logged. */
async function play(session, rate, seconds) {
  const rejected = vi.fn();
  process.on('unhandledRejection', rejected);
  onTestFinished(() => process.off('unhandledRejection', rejected));
  const [theirs, ours] = [create_stage(), create_stage()];
  const [tick, scheduler] = [gsap_ticker(), strict_scheduler()];
  const games = [
    [on_gsap.create_game(theirs), theirs],
    [on_cotween.create_game(ours, scheduler), ours],
  ];
  for (let frame = 0; frame < seconds * rate; frame++) {
    for (const [time, action, piece] of session) {
      if (Math.round(time * rate) === frame) for (const [game, { pieces }] of games) void game[action](pieces[piece]);
    }
    await settle();
    tick(1 / rate);
    scheduler.tick(1 / rate);
    await settle();
    const [wanted, got] = [numbers_of(theirs), numbers_of(ours)];
    // GSAP rounds its times to a tenth of a microsecond, in which a piece can move a thousandth of a pixel.
    const wrong = got.findIndex((value, index) => !(Math.abs(value - wanted[index]) < 0.002));
    expect(got[wrong], `number ${wrong} after frame ${frame}`).toBe(wanted[wrong]);
  }
  expect(ours.log).toEqual(theirs.log);
  expect(rejected).not.toHaveBeenCalled();
  return ours.log;
}

it.each([30, 60, 144])('the game has the same values on every frame at %d Hz', async (rate) => {
  expect(await play(SESSION, rate, 9)).toEqual([
    'hidden title',
    'hidden board',
    'shown title',
    'hidden title',
    'shown board',
    'shown popup',
    'shown popup',
    'hidden popup',
    'dealt',
    'popped piece 1',
    'popped piece 2',
    'popped piece 3',
    'hidden board',
    'shown title',
  ]);
});
