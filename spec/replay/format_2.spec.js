import { describe, expect, test } from 'vitest';
import { start_game } from './format_1/plays.js';
import { PATCHES, distinct, expect_as_released, stored, when_steered } from './format_1/saves.js';
import { PLAYS, played } from './format_2/plays.js';

const HOUR = 3600;

test('the saves of 0.3.0 hold every kind of entry and every field of format 2', () => {
  const saves = Object.keys(PLAYS).map((name) => stored(2, name).save);
  const entries = saves.flatMap(({ journal }) => journal);
  const fields_of = (kind) => distinct(entries.filter((entry) => entry.kind === kind).flatMap(Object.keys));
  expect(new Set(saves.map(({ format }) => format))).toEqual(new Set([2]));
  expect(distinct(saves.flatMap(Object.keys))).toBe('due format journal time version');
  expect(distinct(entries.map(({ kind }) => kind))).toBe(
    'answer ask cancel drop end_skip mark outside pause remember resume skip speed unskippable',
  );
  expect(distinct(entries.flatMap(Object.keys))).toBe(
    'after alone amount due error fork id kind occurrence time value',
  );
  expect(fields_of('answer')).toBe('after alone error id kind occurrence time value');
  expect(fields_of('drop')).toBe('after alone id kind occurrence time');
});

describe.each(Object.keys(PLAYS))('the save of 0.3.0 named %s', (name) => {
  const { story, absence = 0, is_busy } = PLAYS[name];
  const released = stored(2, name);
  const { save } = released;
  const load = (from, patch) => start_game(story, { from: JSON.stringify(from), patch });

  function expect_whole(from) {
    const game = load(from);
    // Busy forks stand still for most of a long wait.
    expect([game.scene.fit, game.scene.lost]).toEqual([is_busy ? 'near' : 'exact', []]);
    expect_as_released(game, released);
  }

  test('loads whole, and plays on as it did', () => expect_whole(save));

  test('does the same when it is saved again', () => expect_whole(load(save).scene.save()));

  test('does the same when it is played afresh and saved', () => expect_whole(played(PLAYS[name]).scene.save()));

  test.each(Object.keys(PATCHES))('keeps its place when %s is added', (patch) => {
    const game = load(save, PATCHES[patch]);
    expect([game.scene.fit, game.scene.lost]).toEqual(['near', []]);
    // A steered load waits an hour at most.
    expect_as_released(game, when_steered(released, 0.25 - Math.max(absence - HOUR, 0)));
  });
});

test.each([
  ['marks', ['stairs']],
  ['drops', []],
  ['alone', ['spirit']],
  ['gone_back', ['hello']],
])('back from the save of 0.3.0 named %s reopens %j, and no more', (name, ids) => {
  const { scene } = start_game(PLAYS[name].story, { from: stored(2, name).save });
  const reopened = [];
  while (scene.back()) reopened.push(scene.save().journal.findLast(({ kind }) => kind === 'ask').id);
  expect(reopened).toEqual(ids);
});
