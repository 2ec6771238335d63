/** Tries each row of the table of edits in docs/replay.md. */
import { Scheduler, skip_on, skippable, unskippable, wait, wait_for } from 'cotween';
import { ask, mark, record, remember } from 'cotween/replay';
import { expect, it } from 'vitest';
import { read } from './pages.js';

/** A step of a story is a function of the world, which shows what is on screen and takes the player's input. */
const input = (world) => wait_for((resolve) => void (world.answer = resolve));
const pause = (seconds) => () => wait(seconds);
const flag = (name) => () => mark(name);
const roll = (id) => () => remember(id, () => 4);

const line = (text) =>
  function* (world) {
    const click = () => ask(text, () => input(world));
    world.shown = text;
    yield* skip_on(click, wait(text.length / 30));
    yield* skippable(click);
  };

const choice = (id, labels) =>
  function* (world) {
    world.shown = id;
    world.picks[id] = yield* unskippable(ask(id, () => input(world), { accepts: (key) => key in labels }));
  };

const STORY = {
  first: line('A bridge.'),
  walk: pause(2),
  bridge: flag('bridge'),
  dice: roll('dice'),
  halt: line('Halt!'),
  toll: choice('toll', { pay: 'Pay', run: 'Run' }),
  thanks: line('Safe travels.'),
  saved: line('The far bank.'),
  next: line('An inn.'),
  last: line('Good night.'),
};

function play(edit, from) {
  const world = {};
  const scheduler = new Scheduler();
  function* script() {
    for (const step of Object.values({ ...STORY, ...edit }).flat()) yield* step(world);
  }
  const scene = record(scheduler, script, { setup: () => Object.assign(world, { shown: '', picks: {} }), from });
  return { world, scheduler, scene };
}

function save_on_the_far_bank() {
  const { world, scheduler, scene } = play({});
  for (const answer of [undefined, undefined, 'pay', undefined]) {
    scheduler.tick(5);
    world.answer(answer);
  }
  scheduler.tick(1);
  expect(world.shown).toBe('The far bank.');
  return scene.save();
}

/** For each row, the edits that it covers. */
const EDITS = {
  'Add, remove or reword a line': [{ halt: [line('Hey.'), STORY.halt] }, { halt: [] }, { halt: line('Stop there!') }],
  'Lengthen or shorten a tween or a wait': [{ walk: pause(9) }, { walk: pause(0.5) }],
  'Add, remove or rename a mark': [{ halt: [flag('troll'), STORY.halt] }, { bridge: [] }, { bridge: flag('river') }],
  'Add or remove a `remember`': [{ dice: [roll('coin'), STORY.dice] }, { dice: [] }],
  'Reword an option, or add one': [
    { toll: choice('toll', { pay: 'Pay up', run: 'Run' }) },
    { toll: choice('toll', { swim: 'Swim', pay: 'Pay', run: 'Run' }) },
  ],
  'Remove the option that the player chose': [{ toll: choice('toll', { swim: 'Swim', run: 'Run' }) }],
  'Add a choice, or change its id': [
    { toll: [choice('new toll', { pay: 'Pay' }), STORY.toll] },
    { toll: choice('new toll', { pay: 'Pay', run: 'Run' }) },
  ],
  'Remove a choice': [{ toll: [] }],
  'Remove the line that the save is on': [{ saved: [] }],
};

const PLACES = {
  'At its place': /^The far bank\.$/,
  'At that choice': /toll$/,
  'At the line before': /^Safe travels\.$/,
};

const [table] = /^\| Edit .*\n(\|.*\n)+/m.exec(read('docs/replay.md'));
const cells_of = (row) => row.split(/ *\| */).slice(1, -1);
const rows = table.trim().split('\n').slice(2).map(cells_of);

it('has edits for the rows of the table, and no others', () => {
  expect(rows.map(([edit]) => edit)).toEqual(Object.keys(EDITS));
});

it.each(rows)('%s: %s, with a fit of %s', (name, place, fit) => {
  for (const edit of EDITS[name]) {
    const { world, scene } = play(edit, save_on_the_far_bank());
    expect([world.shown, `\`'${scene.fit}'\``]).toEqual([expect.stringMatching(PLACES[place]), fit]);
    const is_answered = place !== 'At that choice' && name !== 'Remove a choice';
    expect(world.picks).toEqual(is_answered ? { toll: 'pay' } : {});
  }
});
