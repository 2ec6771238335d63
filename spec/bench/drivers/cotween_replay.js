import { Scheduler, all, cue, fork, loop, race, tween, tween_value, wait, wait_for } from '../../../dist/index.js';
import { ask, mark, record, remember } from '../../../dist/replay/index.js';

const setup = () => ({ hero: { x: 0, y: 0 }, camera: { zoom: 1 }, torch: { alpha: 0 }, letters: 0, total: 0 });

/** A scene with scenery that moves throughout. Each round is 2 s of movement, and then a question with a timeout. */
export function start_scene(from) {
  const game = { scheduler: new Scheduler() };
  const choose = () => wait_for((resolve) => void (game.answer = resolve));

  function* script(world) {
    game.world = world;
    yield* fork(loop(() => tween(world.torch, 'alpha', 1, 0.25, { repeat: 2, repeat_mode: 'yoyo' })));
    for (let round = 0; ; round++) {
      yield* mark(`round ${round}`);
      const zoom = yield* remember('zoom', () => 1 + (round % 3));
      yield* all([tween(world, 'hero', { x: round, y: -round }, 1), tween(world.camera, 'zoom', zoom, 0.5)]);
      yield* cue(() => {});
      yield* tween_value(0, 40, 1, (count) => (world.letters = count));
      world.total += yield* race([ask('choice', choose), wait(5)]);
    }
  }

  game.scene = record(game.scheduler, script, { setup, from });
  return game;
}
