/** Tries each row of the table of edits in docs/replay.md, and the page's advice on patches. */
import { Scheduler, fork, race, skip_on, skippable, tween, unskippable, wait, wait_for } from 'cotween';
import { ask, mark, record, remember } from 'cotween/replay';
import { expect, it } from 'vitest';
import { read } from './pages.js';

/** A step of a story is a function of the world, which shows what is on screen and takes the player's input. */
const input = (world) => wait_for((resolve) => void (world.answer = resolve));
const pause = (seconds) => () => wait(seconds);
const flag = (name) => () => mark(name);
const roll = (id) => () => remember(id, () => 4);

const line = (id, text = id) =>
  function* (world) {
    const click = () => ask(id, () => input(world));
    world.shown = text;
    yield* skip_on(click, wait(text.length / 30));
    yield* skippable(click);
  };

const choice = (id, labels, limit) =>
  function* (world) {
    world.shown = id;
    const question = ask(id, () => input(world), { accepts: (key) => key in labels });
    world.picks[id] = yield* unskippable(limit ? race([question, wait(limit)]) : question);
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

function save_on_the_far_bank(edit = {}) {
  const { world, scheduler, scene } = play(edit);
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
  'Add, remove, reword or translate a line': [
    { halt: [line('Hey.'), STORY.halt] },
    { halt: [] },
    { halt: line('Stop there!') },
    { halt: line('Halt!', 'Halte-là !'), thanks: line('Safe travels.', 'Bon voyage.') },
  ],
  'Reorder the lines that have been read': [
    { first: STORY.halt, halt: STORY.first },
    { halt: STORY.thanks, thanks: STORY.halt },
  ],
  'Move a line that has been read to after the saved one': [
    { thanks: [], saved: [STORY.saved, STORY.thanks] },
    { first: [], next: [STORY.next, STORY.first] },
  ],
  'Move the saved line to before a choice': [{ halt: [STORY.saved, STORY.halt], saved: [] }],
  'Move the saved line later, but not past a choice': [{ saved: [], next: [STORY.next, STORY.saved] }],
  'Remove the saved line': [{ saved: [] }],
  'Lengthen or shorten a tween or a wait': [{ walk: pause(9) }, { walk: pause(0.5) }],
  'Add, remove or rename a mark': [{ halt: [flag('troll'), STORY.halt] }, { bridge: [] }, { bridge: flag('river') }],
  'Add or remove a `remember`': [{ dice: [roll('coin'), STORY.dice] }, { dice: [] }],
  'Reword an option, or add one': [
    { toll: choice('toll', { pay: 'Pay up', run: 'Run' }) },
    { toll: choice('toll', { swim: 'Swim', pay: 'Pay', run: 'Run' }) },
  ],
  'Remove the option that the player chose': [{ toll: choice('toll', { swim: 'Swim', run: 'Run' }) }],
  "Cut a choice's timer to less than the player took": [{ toll: choice('toll', { pay: 'Pay', run: 'Run' }, 3) }],
  'Add a choice, or change its id': [
    { toll: [choice('new toll', { pay: 'Pay' }), STORY.toll] },
    { toll: choice('new toll', { pay: 'Pay', run: 'Run' }) },
  ],
  'Remove a choice': [{ toll: [] }],
};

/** The rows that start from another story. */
const BEFORE = { "Cut a choice's timer to less than the player took": { toll: choice('toll', { pay: 'Pay' }, 10) } };

const PLACES = {
  'At its place': /^The far bank\.$/,
  'At that choice': /toll$/,
  'At that line': /^The far bank\.$/,
  'At that line, past unread ones': /^The far bank\.$/,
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
    const { world, scene } = play(edit, save_on_the_far_bank(BEFORE[name]));
    expect([world.shown, `\`'${scene.fit}'\``]).toEqual([expect.stringMatching(PLACES[place]), fit]);
    const is_answered = !['At that choice', 'At that line'].includes(place) && name !== 'Remove a choice';
    expect(world.picks).toEqual(is_answered ? { toll: 'pay' } : {});
  }
});

it('lists in `lost` the answers that a partial fit did not give, and none after a near one', () => {
  const lost_after = (edit) => play(edit, save_on_the_far_bank()).scene.lost.map(({ id, value }) => [id, value]);
  expect(lost_after({ toll: choice('toll', { run: 'Run' }) })).toEqual([
    ['toll', 'pay'],
    ['Safe travels.', undefined],
  ]);
  expect(lost_after({ halt: [] })).toEqual([]);
});

it('keeps an option that is off the menu, but in `accepts`', () => {
  function* toll(world) {
    const labels = { run: 'Run' };
    const accepts = (key) => key in labels || key === 'pay';
    world.picks.toll = yield* unskippable(ask('toll', () => input(world), { accepts }));
  }
  const { world, scene } = play({ toll }, save_on_the_far_bank());
  expect([world.shown, world.picks, scene.fit]).toEqual(['The far bank.', { toll: 'pay' }, 'exact']);
});

it('keeps the price that was paid only if that is in a `remember`', () => {
  const priced = (price) => ({
    *dice(world) {
      Object.assign(world, { plain: price, kept: yield* remember('price', () => price) });
    },
  });
  expect(play(priced(6), save_on_the_far_bank(priced(5))).world).toMatchObject({ plain: 6, kept: 5 });
});

it('loses its place in a translation only if the text is the id', () => {
  const save = save_on_the_far_bank();
  const by_key = play({ saved: line('The far bank.', 'La rive.') }, save);
  expect([by_key.world.shown, by_key.scene.fit]).toEqual(['La rive.', 'near']);
  expect(play({ saved: line('La rive.') }, save).scene.fit).toBe('partial');
});

it('jumps ahead if a typo is fixed in a repeated line whose text is its id', () => {
  const last = [flag('night'), STORY.saved];
  const { scene } = play({ last, saved: line('The far bank!') }, save_on_the_far_bank({ last }));
  expect(scene.marks.at(-1).name).toBe('night');
});

it.each([
  ['goes back to a line that is added before it', [], 'Look!'],
  ['stays there if it starts with a mark', [flag('walk')], 'Halt!'],
])('a save in a walk %s', (_, start, shown) => {
  const { world, scheduler, scene } = play({ walk: [...start, STORY.walk] });
  scheduler.tick(1);
  world.answer();
  scheduler.tick(0);
  scheduler.tick(1);
  const loaded = play({ walk: [line('Look!'), ...start, STORY.walk] }, scene.save());
  expect([loaded.world.shown, loaded.scene.fit]).toEqual(['Look!', 'near']);
  loaded.scheduler.tick(1.5);
  expect(loaded.world.shown).toBe(shown);
});

it('brings a fork up to date, and starts `to` and `after` afresh', () => {
  function start(from) {
    const [scheduler, world] = [new Scheduler(), { to: 0, forked: 0, rung: false }];
    function* script() {
      scheduler.to(world, { to: 100 }, 4);
      scheduler.after(1, () => (world.rung = true));
      yield* fork(tween(world, 'forked', 100, 4));
      yield* wait(5);
    }
    return { scheduler, world, scene: record(scheduler, script, { setup() {}, from }) };
  }
  const played = start();
  played.scheduler.tick(2);
  const { scheduler, world } = start(played.scene.save());
  expect(world).toEqual({ to: 0, forked: 50, rung: false });
  scheduler.tick(1);
  expect(world).toEqual({ to: 25, forked: 75, rung: true });
});
