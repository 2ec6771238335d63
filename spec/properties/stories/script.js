/** Runs a story as a script. The script notes in its world what happens, so the oracle need not ask the library. */
import { all, follow, fork, loop, race, skip_on, skippable, tween, unskippable, wait, wait_for } from 'cotween';
import { ask, mark, remember } from 'cotween/replay';

export const TIMEOUT = 'timeout';

/**
 * `beats` has each line, question, mark and roll that has begun, in order, under its name and occurrence. `open` has
 * what the player can press now.
 */
export const new_world = () => ({ x: 0, bird: 0, typed: 0, beats: new Map(), open: new Set(), is_over: false });

/** What goes on for as long as the player is away. It moves nothing that the story looks at. */
const SCENERY = {
  follow: (lamp) => follow(lamp, 'glow', () => 1),
  *frames(lamp) {
    for (;;) lamp.glow += yield;
  },
  torch: (lamp) => loop(() => tween(lamp, 'glow', 1, 2, { relative: true })),
};

/**
 * `style` is how the script gives ids to its asks.
 * - `recipe`: each has its own, and questions have `accepts`.
 * - `shared_lines`: as that, but all lines share an id.
 * - `shared_choices`: all choices share an id, and have no `accepts`. A line of its own follows each outcome.
 */
export function* run_story(story, style, world, game) {
  const start = game.scheduler.time;
  const now = () => game.scheduler.time - start;

  function begin(kind, name, details) {
    let occurrence = 0;
    while (world.beats.has(`${name}#${occurrence}`)) occurrence++;
    const beat = { kind, name, key: `${name}#${occurrence}`, began: now(), ...details };
    world.beats.set(beat.key, beat);
    return beat;
  }

  const end = (beat, outcome) => Object.assign(beat, { ended: now(), outcome });

  const input = (beat, role, keys) =>
    wait_for((resolve) => {
      const button = { beat, role, press: (pick) => resolve(keys?.[pick % keys.length]) };
      world.open.add(button);
      return () => world.open.delete(button);
    });

  function choose(beat, keys) {
    const menu = () => input(beat, beat.kind, keys);
    if (style === 'shared_choices' && beat.kind === 'choice') return ask('choice', menu);
    return ask(beat.name, menu, { accepts: (key) => keys.includes(key) });
  }

  const STEPS = {
    *line({ name, letters }) {
      const beat = begin('line', name);
      const click = (role) => () => ask(style === 'shared_lines' ? 'next' : name, () => input(beat, role));
      world.typed = 0;
      yield* skip_on(click('typing'), tween(world, 'typed', letters, letters / 30));
      yield* skippable(click('line'));
      end(beat);
    },
    *choice({ name, limit, options, late }) {
      const beat = begin('choice', name);
      const keys = options.map(({ key }) => key);
      const question = choose(beat, keys);
      const answer = yield* unskippable(limit ? race([question, wait(limit)]) : question);
      end(beat, answer ?? TIMEOUT);
      // With no `accepts`, this throws for an option that a patch has removed.
      const body = answer ? options.find(({ key }) => key === answer).body : late;
      if (style === 'shared_choices') yield* STEPS.line({ name: `${name}_${beat.outcome}`, letters: 6 });
      yield* run(body);
    },
    *mark({ name, final }) {
      // The beat comes first, since a seek to the mark may stop on it.
      begin('mark', name, { final });
      yield* mark(name, { final });
    },
    *remember({ name }) {
      const value = yield* remember(name, () => game.dice++);
      end(begin('roll', name), value);
      return value;
    },
    *chance(step) {
      yield* run((yield* STEPS.remember(step)) % 2 ? step.heads : step.tails);
    },
    *loop({ times, body }) {
      for (let count = 0; count < times; count++) yield* run(body);
    },
    fork: ({ name, seconds, asks }) =>
      fork(function* () {
        if (asks) {
          const beat = begin('aside', name);
          end(beat, yield* choose(beat, ['a', 'b']));
        }
        yield* tween(world, 'bird', 10, seconds, { relative: true });
      }),
    scenery: ({ motion }) => fork(SCENERY[motion]({ glow: 0 })),
    all: ({ branches }) => all(branches.map((step) => run([step]))),
    walk: ({ seconds }) => tween(world, 'x', 10, seconds, { relative: true }),
    wait: ({ seconds }) => wait(seconds),
  };

  function* run(steps) {
    for (const step of steps) yield* STEPS[step.kind](step);
  }

  yield* run(story);
  world.is_over = true;
}
