import { fork, race, skip_on, skippable, tween, unskippable, wait } from 'cotween';
import { ask, mark, remember } from 'cotween/replay';
import { PLAYS as FORMAT_1, answer, play, skip, start_game, tick } from '../format_1/plays.js';

// Release 0.3.0 played these, and wrote the JSON files beside this one: each has a save, the state at that moment, and the
// state at the end. Those files stand for what players have stored, so neither they nor the plays may change.

const HOUR = 3600;

function* say(world, game, id) {
  const click = () => ask(id, game.input);
  world.log.push(id);
  world.letters = 0;
  yield* skip_on(click, tween(world, 'letters', 10, 1));
  yield* skippable(click);
}

const choose = (game, id) => unskippable(ask(id, game.input, { accepts: (key) => ['on', 'pay'].includes(key) }));

/** A story that begins with these lines. */
const inn_with = (...greetings) =>
  function* (world, game) {
    yield* mark('door');
    for (const id of greetings) yield* say(world, game, id);
    const price = yield* remember('price', game.roll);
    if ((yield* choose(game, 'room')) === 'pay') world.gold -= price;
    yield* mark('paid', { final: true });
    for (const id of ['stairs', 'bed']) {
      yield* tween(world, 'x', 20, 1, { relative: true });
      yield* mark('landing');
      yield* say(world, game, id);
    }
    yield* tween(world, 'x', 100, 2);
    world.log.push(yield* remember('dream', game.roll));
  };

const inn = inn_with('hello', 'weather');

/** The inn, with thirty candles. How far they have got is no part of the story. */
function* candlelit_inn(world, game) {
  for (let count = 0; count < 30; count++) {
    yield* fork(function* () {
      for (;;) yield* wait(0.1);
    });
  }
  yield* inn(world, game);
}

/** Its first three asks end with no help from the player. */
function* seance(world, game) {
  world.log.push(yield* ask('spirit', () => tween({ glass: 0 }, 'glass', 10, 1)));
  yield* ask('silence', () => wait(1));
  yield* race([ask('knock', () => wait(5)), wait(1)]);
  yield* say(world, game, 'boo');
}

const away = (seconds) => (game) => {
  for (let minute = 0; minute < seconds / 60; minute++) game.scheduler.tick(60);
};
const back = (game) => game.scene.back();
const read = answer(1.5);
const to_bed = [read, read, answer(1, 'pay'), answer(2.5), tick(1.25)];

/**
 * What the player did before each save. With `earlier`, they began from a save of that other play. `absence` is a wait of
 * over an hour, in seconds, and `is_busy` says that forks were at work all through it.
 */
export const PLAYS = {
  ...FORMAT_1,
  marks: play(inn, ...to_bed),
  drops: play(inn, tick(0.5), skip(), answer(1, 'pay', 0.5)),
  alone: play(seance, tick(3.5)),
  gone_back: play(inn, read, read, tick(1), back, tick(0.5)),
  steered: { ...play(inn, answer(1, 'pay', 0.5)), earlier: play(inn_with('weather'), read, tick(0.5)) },
  ended: play(inn, ...to_bed, read, tick(3)),
  absent: { ...play(inn, read, read, away(30 * HOUR), answer(0, 'pay', 0.5)), absence: 30 * HOUR + 0.25 },
  absent_busy: {
    ...play(candlelit_inn, read, read, away(10 * HOUR), answer(0, 'pay', 0.5)),
    absence: 10 * HOUR + 0.25,
    is_busy: true,
  },
};

/** Plays one of them, up to its save. */
export function played({ story, play: steps, earlier }) {
  const game = start_game(story, { from: earlier && played(earlier).scene.save() });
  steps(game);
  return game;
}
