import { all, fork, join, race, Scheduler, skip_on, skippable, tween, unskippable, wait, wait_for } from 'cotween';
import { ask, mark, record, remember } from 'cotween/replay';

// Release 0.2.0 played these, and wrote the JSON files beside this one: each has a save, the state at that moment, and the
// state at the end. Those files stand for what players have stored, so neither they nor the plays may change.

/** Format 1 keeps no marks, so a story opens with this ask where its controls need a point to keep their distance from. */
function* at_once() {}

const STORIES = {
  *dialogue(world, game) {
    for (const line of ['Halt!', 'Who goes there?', 'Five gold.']) {
      const click = () => ask('next', game.input);
      world.log.push(line);
      world.letters = 0;
      yield* skip_on(click, tween(world, 'letters', line.length, 2));
      yield* skippable(click);
    }
    yield* mark('gate');
    const answer = yield* unskippable(ask('toll', game.input));
    if (answer === 'Pay') world.gold -= 5;
    yield* tween(world, 'x', 100, 4);
  },

  *loading(world, game) {
    yield* tween(world, 'x', 50, 2);
    world.log.push(yield* ask('map', game.input));
    yield* skippable(tween(world, 'letters', 10, 5));
    yield* tween(world, 'x', 100, 4);
    world.log.push(yield* ask('door', () => unskippable(game.input())));
    yield* tween(world, 'x', 0, 2);
  },

  *patrol(world, game) {
    yield* mark('patrol');
    yield* ask('ready', at_once);
    game.guard = yield* fork(function* () {
      game.dog = yield* fork(tween(world, 'dog', 200, 20));
      yield* tween(world, 'guard', 100, 10);
      world.log.push('guard home');
    });
    yield* tween(world, 'x', 30, 3);
    world.log.push(yield* ask('password', game.input));
    yield* all([tween(world, 'x', 90, 6), join(game.guard)]);
  },

  *ambush(world, game) {
    yield* tween(world, 'x', 40, 2);
    const ducked = yield* unskippable(race([ask('arrow', game.input), wait(3)]));
    world.log.push(ducked ?? 'hit');
    yield* tween(world, 'x', 100, 3);
    world.log.push(yield* ask('revenge', game.input));
  },

  *dice(world, game) {
    for (let round = 0; round < 3; round++) {
      world.log.push(yield* remember('die', game.roll));
      yield* tween(world, 'x', 10, 1, { relative: true });
      world.log.push(yield* ask('bet', game.input));
    }
    world.log.push(yield* remember('purse', () => ({ coins: [game.roll(), null], owner: 'Zoë' })));
  },

  *errors(world, game) {
    const report = ({ name, message }) => world.log.push(`${name}: ${message}`);
    try {
      yield* remember('profile', () => {
        throw new RangeError(`no profile ${game.roll()}`);
      });
    } catch (error) {
      report(error);
    }
    try {
      yield* ask('login', function* () {
        throw new TypeError(`${yield* game.input()} is unknown`);
      });
    } catch (error) {
      report(error);
    }
    yield* tween(world, 'x', 100, 4);
    world.log.push(yield* ask('retry', game.input));
  },

  /** A skip stops at the fork's `unskippable`, with the rest of that instant still to run. */
  *alarm(world, game) {
    yield* mark('night');
    yield* ask('ready', at_once);
    game.guard = yield* fork(function* () {
      yield* wait(1);
      yield* unskippable(wait(2));
      world.log.push('alarm');
    });
    yield* wait(1);
    world.log.push('crept in');
    yield* tween(world, 'x', 100, 4);
  },
};

/**
 * Starts a story, or loads it. `story` is one of the names above, or a function like them, and `patch` is a coroutine
 * function to run first. A load rolls other dice than the play did.
 */
export function start_game(story, { from, patch } = {}) {
  const errors = [];
  let rolls = from ? 100 : 0;
  const game = {
    errors,
    scheduler: new Scheduler({ on_error: (error) => errors.push(String(error)) }),
    roll: () => ++rolls,
    input: () =>
      wait_for((resolve) => {
        game.resolve = resolve;
        return () => (game.resolve = undefined);
      }),
    tick(seconds) {
      for (let quarter = 0; quarter < seconds * 4; quarter++) game.scheduler.tick(0.25);
    },
    /** Waits, answers, and waits again. */
    answer(before, value, after = 0.25) {
      game.tick(before);
      game.resolve(value);
      game.tick(after);
    },
    /** Answers each question with 'on', a second after the last, until the story ends. Its dice are all 6. */
    play_on() {
      rolls = 5;
      for (let second = 0; second < 60 && game.scene.task.state !== 'done'; second++) {
        game.tick(1);
        rolls = 5;
        game.resolve?.('on');
      }
    },
    state: () => ({
      world: structuredClone(game.world),
      time: game.scene.time,
      task: game.scene.task.state,
      is_asking: game.resolve !== undefined,
      guard: game.guard ? { state: game.guard.state, speed: game.guard.speed } : null,
      answers: game.scene.answers.map(({ id, value }) => [id, value ?? null]),
      marks: game.scene.marks.map(({ name }) => name),
      errors: [...errors],
    }),
  };
  const setup = () => (game.world = { x: 0, gold: 10, letters: 0, guard: 0, dog: 0, log: [] });
  function* script(world) {
    if (patch) yield* patch();
    yield* (typeof story === 'string' ? STORIES[story] : story)(world, game);
  }
  game.scene = record(game.scheduler, script, { setup, from });
  return game;
}

export const play = (story, ...steps) => ({ story, play: (game) => steps.forEach((step) => step(game)) });
export const tick = (seconds) => (game) => game.tick(seconds);
export const answer = (before, value, after) => (game) => game.answer(before, value, after);
export const skip = (seconds) => (game) => game.scene.task.skip(seconds);
const control = (name, method, seconds) => (game) => game[name][method](seconds);
const speed = (name, amount) => (game) => (game[name].speed = amount);

/** What the player did before each save. */
export const PLAYS = {
  taps: play('dialogue', answer(0.5), answer(1), answer(2.5, undefined, 0.75)),
  skip_to_choice: play('dialogue', answer(0.5), skip(), tick(1)),
  skip_ended: play('dialogue', tick(0.5), skip(), answer(1, 'Pay', 1), skip(1.5), tick(0.5)),
  skip_to_end: play('dialogue', skip(), answer(1, 'Pay', 1), skip()),
  skip_open: play('loading', tick(0.5), skip(), tick(1)),
  skip_resumed: play('loading', tick(0.5), skip(), answer(1, 'loaded', 1)),
  fork_paused: play('patrol', tick(1), control('guard', 'pause'), answer(3, 'swordfish', 1)),
  fork_resumed: play('patrol', tick(1), control('guard', 'pause'), tick(1), control('guard', 'resume'), tick(2)),
  fork_speed: play('patrol', tick(1), speed('guard', 2), tick(1), speed('dog', 0.5), answer(1.5, 'swordfish', 0.5)),
  fork_cancelled: play(
    'patrol',
    tick(1),
    control('dog', 'cancel'),
    answer(3, 'swordfish'),
    control('guard', 'cancel'),
    tick(1),
  ),
  fork_skipped: play(
    'patrol',
    tick(1),
    control('guard', 'skip', 2),
    answer(3, 'swordfish'),
    control('guard', 'skip'),
    tick(1),
  ),
  timed_open: play('ambush', tick(4.25)),
  timed_answered: play('ambush', answer(4.75, 'ducked', 1)),
  timed_out: play('ambush', tick(6)),
  remembered: play('dice', answer(2, { on: 'odd', stake: [1, 2.5] }, 0.5)),
  remembered_to_end: play('dice', answer(2, 'odd'), answer(2, null), answer(2, false)),
  errors: play('errors', answer(1, 'guest', 1)),
  due: play('alarm', tick(0.5), skip()),
  due_cancelled: play('alarm', tick(0.5), skip(), control('guard', 'cancel'), tick(1)),
};
