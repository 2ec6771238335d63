import { readFileSync } from 'node:fs';
import { skippable, wait, wait_for } from 'cotween';
import { ask } from 'cotween/replay';
import { describe, expect, test } from 'vitest';
import { near } from '../support/assertions.js';
import { PLAYS, start_game } from './format_1/plays.js';

const stored = (name) => JSON.parse(readFileSync(new URL(`format_1/${name}.json`, import.meta.url), 'utf8'));

/** Each comes before the story, and moves all of it in time. */
const PATCHES = {
  'a pause': () => wait(0.25),
  'a line': function* () {
    yield* wait(0.25);
    yield* skippable(ask('a new line', () => wait_for(() => {})));
  },
};

test('the saves of 0.2.0 hold every kind of entry and every field of format 1', () => {
  const saves = Object.keys(PLAYS).map((name) => stored(name).save);
  const entries = saves.flatMap(({ journal }) => journal);
  const distinct = (words) => [...new Set(words)].toSorted((a, b) => a.localeCompare(b)).join(' ');
  expect(new Set(saves.map(({ format }) => format))).toEqual(new Set([1]));
  expect(distinct(saves.flatMap(Object.keys))).toBe('due format journal time version');
  expect(distinct(entries.map(({ kind }) => kind))).toBe(
    'answer ask cancel end_skip outside pause remember resume skip speed unskippable',
  );
  expect(distinct(entries.flatMap(Object.keys))).toBe('after amount due error fork id kind occurrence time value');
});

describe.each(Object.keys(PLAYS))('the save of 0.2.0 named %s', (name) => {
  const { story, play } = PLAYS[name];
  const { save, at_save, at_end } = stored(name);
  const load = (from, patch) => start_game(story, { from: JSON.stringify(from), patch });

  function expect_as_released(game) {
    expect(game.state()).toEqual(near(at_save));
    game.play_on();
    expect(game.state()).toEqual(near(at_end));
  }

  test('loads exactly, and plays on as it did', () => {
    const game = load(save);
    expect(game.scene.fit).toBe('exact');
    expect_as_released(game);
  });

  test('does the same when it is saved again', () => {
    const game = load(load(save).scene.save());
    expect(game.scene.fit).toBe('exact');
    expect_as_released(game);
  });

  test('does the same when it is played afresh and saved', () => {
    const played = start_game(story);
    play(played);
    const game = load(played.scene.save());
    expect(game.scene.fit).toBe('exact');
    expect_as_released(game);
  });

  test.each(Object.keys(PATCHES))('keeps its place when %s is added', (patch) => {
    const game = load(save, PATCHES[patch]);
    expect(game.scene.fit).toBe('near');
    // Only an exact load stops in the middle of an instant. A steered one runs what was due.
    const world = save.due ? { ...at_save.world, log: ['crept in'] } : at_save.world;
    expect(game.state()).toEqual(near({ ...at_save, world, time: at_save.time + 0.25 }));
    game.play_on();
    expect(game.state()).toEqual(near({ ...at_end, time: at_end.time + 0.25 }));
  });
});
