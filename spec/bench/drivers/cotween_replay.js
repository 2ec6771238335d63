import {
  Scheduler,
  all,
  cue,
  fork,
  loop,
  race,
  skippable,
  tween,
  tween_value,
  wait,
  wait_for,
} from '../../../dist/index.js';
import { ask, mark, record, remember } from '../../../dist/replay/index.js';

const setup = () => ({ hero: { x: 0, y: 0 }, camera: { zoom: 1 }, torch: { alpha: 0 }, letters: 0, total: 0 });

/**
 * A scene with scenery that moves throughout. Each round is 2 s of movement, and then a question with a timeout. From the
 * round `patched_from` on, each has a new line and slower typing.
 */
function start_scene(from, patched_from = Infinity) {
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
      const is_patched = round >= patched_from;
      if (is_patched) yield* skippable(ask(`line ${round}`, choose));
      yield* tween_value(0, 40, is_patched ? 1.25 : 1, (count) => (world.letters = count));
      world.total += yield* race([ask('choice', choose, { accepts: Number.isInteger }), wait(5)]);
    }
  }

  game.scene = record(game.scheduler, script, { setup, from });
  return game;
}

/** Plays the scene until it has `size` answers, and half a second more. Returns the text of its save. */
export function play_scene(size) {
  const game = start_scene();
  for (let round = 1; round <= size; round++) {
    game.scheduler.tick(3);
    game.answer(round);
  }
  game.scheduler.tick(0.5);
  return JSON.stringify(game.scene.save());
}

/**
 * Loads what `play_scene(size)` gave, and throws unless it is at the same place. A patch covers the scene's second half, so
 * that the load replays half of it, gives up, and steers through all of it.
 */
export function load_scene(text, size, is_patched) {
  const { world, scene } = start_scene(text, is_patched ? size / 2 : Infinity);
  const is_in_place = world.total === (size * (size + 1)) / 2 && Math.abs(world.hero.x - (size - 0.5)) < 0.001;
  if (!is_in_place || scene.fit !== (is_patched ? 'near' : 'exact')) {
    throw new Error(`Wrong world after a load: total ${world.total}, x ${world.hero.x}, fit ${scene.fit}`);
  }
  return world;
}
