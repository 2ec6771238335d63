import { Scheduler, cue, tween, wait_for } from 'cotween';
import { ask, mark, record, remember } from 'cotween/replay';

/** A game with one scene: a walk of 2 s, a question, and a walk of 4 s if the answer is 'Pay', or else of 1 s. */
export function make_game() {
  const errors = [];
  const game = {
    errors,
    scheduler: new Scheduler({ on_error: (error) => errors.push(error) }),
    sounds: [],
    asked: 0,
    setups: 0,
    /** The way to answer, while a question is open. */
    resolve: undefined,
    setup() {
      game.setups++;
      return (game.world = { x: 0, gold: 10 });
    },
    choose: () =>
      wait_for((resolve) => {
        game.asked++;
        game.resolve = resolve;
        return () => (game.resolve = undefined);
      }),
    *toll(world) {
      world.mood = yield* remember('mood', Math.random);
      yield* tween(world, 'x', 100, 2);
      yield* cue(() => game.sounds.push('halt'));
      yield* mark('gate');
      const answer = yield* ask('toll', game.choose);
      if (answer === 'Pay') world.gold -= 5;
      yield* tween(world, 'x', 200, answer === 'Pay' ? 4 : 1);
      yield* mark('bridge');
      return answer;
    },
    record: (script = game.toll, options = {}) => record(game.scheduler, script, { setup: game.setup, ...options }),
    tick: (dt) => game.scheduler.tick(dt),
    answer(value, dt = 0) {
      game.resolve(value);
      game.tick(dt);
    },
  };
  return game;
}

/** The scene at 4 s, having been answered 'Pay' at 3 s. */
export function paid() {
  const game = make_game();
  const scene = game.record();
  game.tick(3);
  game.answer('Pay', 1);
  return { game, scene };
}
