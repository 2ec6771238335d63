import { lerp_round, race, Scheduler, skip_on, skippable, tween, tween_value } from 'cotween';
import { unskippable, wait, wait_event, wait_for } from 'cotween';
import { ask, mark, record } from 'cotween/replay';

// A chapter is a list of beats: walks, lines and choices. Each has a `name`, which stays the same under a patch.

const WORDS = 'the river runs cold under an old stone bridge where nobody has paid a fair toll since winter'.split(' ');
const ACTS = 8;

function line(name, seed) {
  const words = Array.from({ length: 5 + ((seed * 7) % 8) }, (_, index) => WORDS[(seed + index * 5) % WORDS.length]);
  return { name, text: `${name}: ${words.join(' ')}.` };
}

const choice = (name, seed, limit) => ({
  name,
  limit,
  labels: { pay: 'Pay', run: 'Run' },
  replies: { pay: line(`${name} paid`, seed), run: line(`${name} fled`, seed + 3) },
});

/** About 80 s: two walks, each followed by lines, and then a choice. Every third choice has a time limit. */
function act(number) {
  const lines = (from, count) =>
    Array.from({ length: count }, (_, index) => line(`line ${number}.${from + index}`, number * 19 + from + index));
  return [
    { name: `walk ${number}.0`, seconds: 4, mark: `act ${number}` },
    ...lines(0, 11),
    { name: `walk ${number}.1`, seconds: 3 },
    ...lines(11, 11),
    choice(`toll ${number}`, number, number % 3 === 2 ? 6 : undefined),
  ];
}

export const CHAPTER = Array.from({ length: ACTS }, (_, number) => act(number)).flat();

const patched = (name, edit) => CHAPTER.flatMap((beat) => (beat.name === name ? edit(beat) : beat));

/** Each patch is in the first act, so that most saves come after it. */
export const PATCHES = {
  'insert a line': patched('line 0.4', (beat) => [line('new line', 1), beat]),
  'delete a line': patched('line 0.4', () => []),
  'lengthen a walk': patched('walk 0.0', (beat) => ({ ...beat, seconds: 4.5 })),
  'add a choice': patched('line 0.21', (beat) => [beat, choice('new toll', 2)]),
  'reword an option': patched('toll 0', (beat) => ({ ...beat, labels: { pay: 'Pay the toll', run: 'Run' } })),
};

/** Two ways to write the same story. `choose` returns the key of the option that the script takes to be chosen. */
export const STYLES = {
  /** Each line has its own id, and an answer is a key that `accepts` checks. */
  'the recipe': {
    line_id: (text) => text,
    choose: ({ name, labels }, menu) => ask(name, () => menu(Object.keys(labels)), { accepts: (key) => key in labels }),
  },
  /** The lines share an id, and an answer is a label that nothing checks. */
  'the 0.2.0 manual': {
    line_id: () => 'next',
    *choose({ name, labels }, menu) {
      const label = yield* ask(name, () => menu(Object.values(labels)));
      return label === labels.pay ? 'pay' : 'run';
    },
  },
};

/** Starts a game, or loads one. `world.beat` names what is on the screen. */
export function start_game(style, beats, from) {
  const errors = [];
  const game = { errors, scheduler: new Scheduler({ on_error: (error) => errors.push(error) }) };
  game.screen = new EventTarget();
  const setup = () => (game.world = { beat: '', letters: 0, x: 0, gold: 100, choices: [] });

  function* next_click() {
    yield* wait_event(game.screen, 'click');
  }

  const menu = (options) =>
    wait_for((resolve) => {
      game.pick = (index) => resolve(options[index]);
      return () => (game.pick = undefined);
    });

  function* say(world, { name, text }) {
    const click = () => ask(style.line_id(text), next_click);
    const show = (count) => (world.letters = count);
    world.beat = name;
    yield* skip_on(click, tween_value(0, text.length, { speed: 30 }, show, { lerp: lerp_round }));
    yield* skippable(click);
  }

  function* decide(world, beat) {
    const question = style.choose(beat, menu);
    const key = yield* unskippable(beat.limit ? race([question, wait(beat.limit)]) : question);
    world.choices.push(`${beat.name}: ${key ?? 'too slow'}`);
    if (key === 'pay') world.gold -= 5;
    yield* say(world, beat.replies[key ?? 'run']);
    // As in the manual, the branches differ in length. Without `accepts`, nothing else would show a reworded option.
    world.beat = `${beat.name} crossing`;
    yield* tween(world, 'x', world.x + 100, key === 'pay' ? 2 : 0.5);
  }

  function* script(world) {
    for (const beat of beats) {
      world.beat = beat.name;
      if (beat.mark) yield* mark(beat.mark);
      if (beat.text) yield* say(world, beat);
      else if (beat.labels) yield* decide(world, beat);
      else yield* tween(world, 'x', world.x + 100, beat.seconds);
    }
    world.beat = 'the end';
  }

  game.scene = record(game.scheduler, script, { setup, from });
  return game;
}

const FRAMES = 10 * 60 * 60;
export const SAVES = 123;

/**
 * Reads the chapter for ten minutes at 60 Hz, and returns saves from evenly spaced frames, each with the world as it was.
 * The player taps to finish three lines in four, and to move on. They pay two tolls in three, and let one time out.
 */
export function read_chapter(style) {
  const game = start_game(style, CHAPTER);
  const saves = [];
  let [beat, beats_seen, since] = ['', 0, 0];
  for (let frame = 1; frame <= FRAMES; frame++) {
    if (game.world.beat !== beat) [beat, beats_seen, since] = [game.world.beat, beats_seen + 1, frame];
    const [age, made] = [frame - since, game.world.choices.length];
    const first_tap = 25 + ((beats_seen * 11) % 30);
    const second_tap = 160 + ((beats_seen * 37) % 50);
    if (game.pick && age === 290 && beat !== 'toll 5') game.pick(made % 3 === 1 ? 1 : 0);
    if ((age === first_tap && beats_seen % 4 > 0) || age === second_tap) game.screen.dispatchEvent(new Event('click'));
    game.scheduler.tick(1 / 60);
    if (frame === Math.round(((saves.length + 1) * FRAMES) / SAVES)) {
      saves.push({ text: JSON.stringify(game.scene.save()), world: structuredClone(game.world) });
    }
  }
  return saves;
}
