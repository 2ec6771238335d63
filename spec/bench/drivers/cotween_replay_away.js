import { Scheduler, follow, fork, loop, skippable, tween, wait_for } from '../../../dist/index.js';
import { ask, mark, record } from '../../../dist/replay/index.js';

const TORCHES = 30;
const HOUR = 3600;

/** Two lines, among torches that flicker ten times a second and a camera that follows the hero. */
function start_scene(from) {
  const game = { scheduler: new Scheduler() };
  const line = (id) => skippable(ask(id, () => wait_for((resolve) => void (game.click = resolve))));

  function* script(world) {
    for (const torch of world.torches) yield* fork(loop((round) => tween(torch, 'alpha', round % 2, 0.1)));
    yield* fork(follow(world.camera, 'x', () => world.hero.x));
    yield* line('first');
    yield* mark('woken');
    yield* line('second');
  }

  const setup = () => ({
    torches: Array.from({ length: TORCHES }, () => ({ alpha: 1 })),
    camera: { x: 0 },
    hero: { x: 100 },
  });
  game.scene = record(game.scheduler, script, { setup, from });
  return game;
}

/**
 * The text of a save after `hours` on the first line. Playing those would take minutes, so it plays one second, and puts
 * the click that much later.
 */
export function play_scene(hours) {
  const game = start_scene();
  game.scheduler.tick(1);
  game.click();
  game.scheduler.tick(1);
  const later = (key, value) => ((key === 'time' || key === 'after') && value >= 1 ? value + hours * HOUR : value);
  return JSON.stringify(game.scene.save(), later);
}

export function load_scene(text, hours) {
  const { scene } = start_scene(text);
  if (scene.fit !== 'near' || scene.marks.length !== 1 || scene.time !== hours * HOUR + 2) {
    throw new Error(`Wrong scene after a load: fit ${scene.fit}, time ${scene.time}`);
  }
}
