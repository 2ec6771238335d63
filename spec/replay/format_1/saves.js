/** What the specs of the stored formats share. */
import { readFileSync } from 'node:fs';
import { skippable, wait, wait_for } from 'cotween';
import { ask } from 'cotween/replay';
import { expect } from 'vitest';
import { near } from '../../support/assertions.js';

export const stored = (format, name) =>
  JSON.parse(readFileSync(new URL(`../format_${format}/${name}.json`, import.meta.url), 'utf8'));

export const distinct = (words) => [...new Set(words)].toSorted((a, b) => a.localeCompare(b)).join(' ');

/** Each comes before the story, and moves all of it in time. */
export const PATCHES = {
  'a pause': () => wait(0.25),
  'a line': function* () {
    yield* wait(0.25);
    yield* skippable(ask('a new line', () => wait_for(() => {})));
  },
};

/** Checks a game that has just been loaded, and plays it to its end. */
export function expect_as_released(game, { at_save, at_end }) {
  expect(game.state()).toEqual(near(at_save));
  game.play_on();
  expect(game.state()).toEqual(near(at_end));
}

/** The states to expect of a steered load, which comes to each place `delay` seconds later. */
export function when_steered({ save, at_save, at_end }, delay) {
  // Only an exact load stops in the middle of an instant. A steered one runs what was due.
  const world = save.due ? { ...at_save.world, log: ['crept in'] } : at_save.world;
  return {
    at_save: { ...at_save, world, time: at_save.time + delay },
    at_end: { ...at_end, time: at_end.time + delay },
  };
}
