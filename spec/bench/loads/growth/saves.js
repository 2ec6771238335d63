import { Scheduler, skippable, wait, wait_for } from '../../../../dist/index.js';
import { ask, record } from '../../../../dist/replay/index.js';
import { load_scene, play_scene } from '../../drivers/cotween_replay.js';

function scene_job(size, is_patched) {
  const text = play_scene(size);
  let world;
  const work = () => (world = load_scene(text, size, is_patched));
  return { work, read: () => world.total, expected: (size * (size + 1)) / 2 };
}

export const restore = (size) => scene_job(size, false);
export const restore_patched = (size) => scene_job(size, true);

/** An endless dialogue, in which each line takes `seconds` to show and then waits for a click. */
function start_dialogue({ id_of, seconds }, from) {
  const game = { scheduler: new Scheduler() };
  const next_click = () => wait_for((resolve) => void (game.click = resolve));
  function* script() {
    for (game.line = 0; ; game.line++) {
      yield* wait(seconds);
      yield* skippable(ask(id_of(game.line), next_click));
    }
  }
  game.scene = record(game.scheduler, script, { setup() {}, from });
  return game;
}

/** Reads `size` lines of one dialogue, and loads the save in another. */
function dialogue_job(size, original, patched) {
  let game = start_dialogue(original);
  for (let line = 0; line < size; line++) {
    game.scheduler.tick(2);
    game.click();
  }
  game.scheduler.tick(2);
  const text = JSON.stringify(game.scene.save());
  game = undefined;
  return { work: () => (game = start_dialogue(patched, text)), read: () => game.line, expected: size };
}

export const rewritten = (size) =>
  dialogue_job(
    size,
    { id_of: (line) => `line ${line}`, seconds: 1 },
    { id_of: (line) => `${line % 2 ? 'new line' : 'line'} ${line}`, seconds: 1 },
  );

export const shared_ids = (size) =>
  dialogue_job(size, { id_of: () => 'next', seconds: 1 }, { id_of: () => 'next', seconds: 1.5 });
