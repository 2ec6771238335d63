import { readFileSync } from 'node:fs';
import { fork, loop, race, wait } from 'cotween';
import { ask, remember } from 'cotween/replay';
import { describe, expect, test, vi } from 'vitest';
import { make_game } from './toll.js';

const TEXT = readFileSync(new URL('save_v1.json', import.meta.url), 'utf8');
const TEXT_2 = readFileSync(new URL('save_v2.json', import.meta.url), 'utf8');
const stored = () => JSON.parse(TEXT);

function changed(change) {
  const save = stored();
  change(save);
  return save;
}

describe('the stored example', () => {
  test.each([
    ['an object', stored()],
    ['text', TEXT],
    ['format 2', TEXT_2],
    ['text with a byte order mark', `\uFEFF${TEXT}`],
    ['text with CRLF', TEXT.replaceAll('\n', '\r\n')],
  ])('loads from %s', (_, from) => {
    const game = make_game();
    const scene = game.record(game.toll, { from });
    expect(game.world).toEqual({ x: 150, gold: 5, mood: 0.25 });
    expect([scene.fit, scene.save()]).toEqual(['exact', JSON.parse(TEXT_2)]);
  });

  test('is what that play saves', () => {
    const game = make_game();
    vi.spyOn(Math, 'random').mockReturnValueOnce(0.25);
    const scene = game.record();
    game.tick(0.5);
    scene.task.skip(1);
    game.tick(1.5);
    game.answer('Pay', 2);
    expect(scene.save()).toStrictEqual(JSON.parse(TEXT_2));
  });

  test('is the one in the manual', () => {
    const page = readFileSync(new URL('../../docs/save-format.md', import.meta.url), 'utf8');
    expect(JSON.parse(/```json\n([^]*?)```/.exec(page)[1])).toEqual(JSON.parse(TEXT_2));
  });

  test('cut short anywhere, is refused', () => {
    const game = make_game();
    for (let length = 1; length < TEXT.trim().length; length++) {
      expect(() => game.record(game.toll, { from: TEXT.slice(0, length) })).toThrow('its text is cut short');
    }
  });
});

test.each([
  ['', 'its text is empty'],
  ['[object Object]', 'is not JSON'],
  [JSON.stringify(TEXT), 'it must be the object that scene.save() returned'],
  [[], 'got an array of length 0'],
  [0, 'got 0'],
  [{}, 'format is missing'],
  [changed((save) => (save.format = '1')), "format must be 1 or 2, got '1'"],
  [{ format: 3 }, 'the save has format 3, and this cotween reads format 2'],
  [changed((save) => (save.version = 2)), 'the save is of version 2, and the scene is of version 1'],
  [changed((save) => delete save.time), 'time is missing'],
  [changed((save) => (save.time = null)), 'time must be a number, 0 or more, got null'],
  [changed((save) => (save.time = NaN)), 'time must be a number, 0 or more, got NaN'],
  [changed((save) => (save.journal[3].kind = 'mark')), "journal[3].kind is unknown: 'mark'"],
  [changed((save) => (save.journal[5].alone = true)), 'journal[5].alone is not a field of format 1'],
  [TEXT_2.replace('"after"', '"alone": 1, "after"'), 'journal[6].alone must be true, got 1'],
  [TEXT_2.replace('"outside"', '"drop"'), "journal[6] is for an ask 'toll' that is not open"],
  [changed((save) => (save.time = 2.5)), 'journal[5].time is after the time of the save'],
  [changed((save) => (save.journal = {})), 'journal must be an array'],
  [changed((save) => (save.journal[1] = null)), 'journal[1] must be an object, got null'],
  [changed((save) => (save.journal[1].kind = 'toString')), "journal[1].kind is unknown: 'toString'"],
  [changed((save) => (save.journal[1].kind = 'cancel')), 'journal[1].fork is missing'],
  [changed((save) => (save.journal[5].after = -1)), 'journal[5].after must be a number, 0 or more, got -1'],
  [changed((save) => (save.journal[5].valeu = 1)), 'journal[5].valeu is not a field of format 1'],
  [changed((save) => (save.journal[5].value = new Date())), 'its journal[5].value is an instance of Date'],
  [changed((save) => (save.journal[5].time = 1)), 'journal[5].time is before that of the entry above it'],
  [changed((save) => save.journal.splice(3, 1)), "journal[3] is for an ask 'toll' that is not open"],
  [changed((save) => save.journal.push(save.journal[5])), "journal[6] is for an ask 'toll' that is not open"],
  [' '.repeat(5_000_001), 'the limit is 5,000,000 characters'],
  [changed((save) => (save.journal.length = 1e9)), 'the limit is 5,000,000 characters'],
  [changed((save) => (save.journal[5].value = 'x'.repeat(5e6))), 'the limit is 5,000,000 characters'],
])('bad save %# is refused before anything runs', (from, message) => {
  const game = make_game();
  expect(() => game.record(game.toll, { from })).toThrow(message);
  expect([game.setups, game.scheduler.size]).toEqual([0, 0]);
});

test('a save that skips a fork through days is refused', () => {
  const game = make_game();
  function* script() {
    yield* fork(loop(() => wait(60)));
    yield* wait(1);
  }
  const journal = Array.from({ length: 50_000 }, () => ({ kind: 'skip', time: 0, fork: [0] }));
  expect(() => game.record(script, { from: { format: 1, version: 1, time: 0, journal } })).toThrow('24 hours');
  expect(game.scheduler.size).toBe(0);
});

test('a drop says that an ask was cancelled, and alone that it waited for no event', () => {
  const game = make_game();
  const scene = game.record(function* () {
    yield* race([ask('toll', game.choose), wait(1)]);
    yield* ask('pause', wait(1));
  });
  game.tick(2);
  expect(scene.save().journal.filter(({ kind }) => kind === 'drop' || kind === 'answer')).toStrictEqual([
    { kind: 'drop', time: 1, id: 'toll', occurrence: 0 },
    { kind: 'answer', time: 2, id: 'pause', occurrence: 0, after: 1, alone: true },
  ]);
});

test('a save that could not be loaded is not written', () => {
  const game = make_game();
  const large = game.record(() => loop(() => remember('text', () => 'x'.repeat(1e6)), 5));
  expect(() => large.save()).toThrow('save: the save is too large');
});

describe('a script that no longer fits', () => {
  test.each([
    ['has renamed an ask', 'mood', 'fee', ['partial', 1, []]],
    ['has renamed a value', 'temper', 'toll', ['near', 0, ['Pay']]],
  ])('%s', (_, value_id, ask_id, outcome) => {
    const game = make_game();
    const from = stored();
    function* edited() {
      yield* remember(value_id, Math.random);
      yield* ask(ask_id, game.choose);
      yield* wait(4);
    }
    const { fit, answers } = game.record(edited, { from });
    expect([fit, game.asked, answers.map(({ value }) => value)]).toEqual(outcome);
    expect(from).toEqual(stored());
  });

  test('fails on the way', () => {
    const game = make_game();
    function* edited() {
      yield* wait(1);
      throw new Error('no bridge');
    }
    expect(() => game.record(edited, { from: TEXT })).toThrow('the script failed at 1 s of the save: no bridge');
  });
});
