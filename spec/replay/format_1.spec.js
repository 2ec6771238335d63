import { describe, expect, test } from 'vitest';
import { PLAYS, start_game } from './format_1/plays.js';
import { PATCHES, distinct, expect_as_released, stored, when_steered } from './format_1/saves.js';

test('the saves of 0.2.0 hold every kind of entry and every field of format 1', () => {
  const saves = Object.keys(PLAYS).map((name) => stored(1, name).save);
  const entries = saves.flatMap(({ journal }) => journal);
  expect(new Set(saves.map(({ format }) => format))).toEqual(new Set([1]));
  expect(distinct(saves.flatMap(Object.keys))).toBe('due format journal time version');
  expect(distinct(entries.map(({ kind }) => kind))).toBe(
    'answer ask cancel end_skip outside pause remember resume skip speed unskippable',
  );
  expect(distinct(entries.flatMap(Object.keys))).toBe('after amount due error fork id kind occurrence time value');
});

describe.each(Object.keys(PLAYS))('the save of 0.2.0 named %s', (name) => {
  const { story, play } = PLAYS[name];
  const released = stored(1, name);
  const { save } = released;
  const load = (from, patch) => start_game(story, { from: JSON.stringify(from), patch });

  test('loads exactly, and plays on as it did', () => {
    const game = load(save);
    expect(game.scene.fit).toBe('exact');
    expect_as_released(game, released);
  });

  test('does the same when it is saved again', () => {
    const game = load(load(save).scene.save());
    expect(game.scene.fit).toBe('exact');
    expect_as_released(game, released);
  });

  test('does the same when it is played afresh and saved', () => {
    const played = start_game(story);
    play(played);
    const game = load(played.scene.save());
    expect(game.scene.fit).toBe('exact');
    expect_as_released(game, released);
  });

  test.each(Object.keys(PATCHES))('keeps its place when %s is added', (patch) => {
    const game = load(save, PATCHES[patch]);
    expect(game.scene.fit).toBe('near');
    expect_as_released(game, when_steered(released, 0.25));
  });
});
