import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { CHAPTER, PATCHES, read_chapter, SAVES, start_game, STYLES } from './chapter.js';

/**
 * Judges a load by the world that it gives. Of the library's own account, only `fit` is read, to see if it owns up.
 * 'near' owns up to another line, and only 'partial' to a lost choice. Nothing excuses a choice that was not made.
 */
function judge(style, beats, { text, world: saved }) {
  let game;
  try {
    game = start_game(style, beats, text);
  } catch {
    return 'refused';
  }
  const { beat, gold, choices } = game.world;
  const is_invented = !isDeepStrictEqual(choices, saved.choices.slice(0, choices.length));
  if (is_invented || game.errors.length > 0) return 'silently wrong';
  const has_all_choices = choices.length === saved.choices.length && gold === saved.gold;
  if (has_all_choices && beat === saved.beat) return 'right';
  const { fit } = game.scene;
  return fit === 'partial' || (fit === 'near' && has_all_choices) ? 'elsewhere' : 'silently wrong';
}

function tally(style, beats, saves) {
  const counts = { right: 0, elsewhere: 0, 'silently wrong': 0, refused: 0 };
  for (const save of saves) counts[judge(style, beats, save)]++;
  return counts;
}

/** For each patch, the fewest loads that must be right, and the most that may be silently wrong. */
const BOUNDS = {
  'the recipe': [
    ['insert a line', 123, 0],
    ['delete a line', 122, 0],
    ['lengthen a walk', 123, 0],
    ['add a choice', 15, 0],
    ['reword an option', 123, 0],
  ],
  'the 0.2.0 manual': [
    ['insert a line', 111, 1],
    ['delete a line', 111, 1],
    ['lengthen a walk', 123, 0],
    ['add a choice', 15, 0],
    ['reword an option', 16, 1],
  ],
};

describe.each(Object.keys(STYLES))('a ten-minute chapter written to %s', (name) => {
  const style = STYLES[name];
  let saves;
  beforeAll(() => {
    saves = read_chapter(style);
  });

  test('is saved from its first act to its last, past both answers and a timeout', () => {
    expect(saves).toHaveLength(SAVES);
    expect(saves[0].world.beat).toBe('line 0.0');
    expect(saves.at(-1).world).toMatchObject({
      beat: expect.stringMatching(/^line 7/),
      gold: 80,
      choices: ['pay', 'run', 'pay', 'pay', 'run', 'too slow', 'pay'].map((key, act) => `toll ${act}: ${key}`),
    });
  });

  test('loads exactly with no patch', () => {
    for (const { text, world } of saves) {
      const game = start_game(style, CHAPTER, text);
      expect(game.scene.fit).toBe('exact');
      expect(game.world).toEqual({ ...world, x: expect.closeTo(world.x, 6), letters: expect.any(Number) });
      // A count of letters that falls on a half may round either way.
      expect(Math.abs(game.world.letters - world.letters)).toBeLessThanOrEqual(1);
    }
  });

  test.each(BOUNDS[name])(
    '%s: at least %i right, at most %i silently wrong, and none refused',
    (patch, right, wrong) => {
      const counts = tally(style, PATCHES[patch], saves);
      const summary = JSON.stringify(counts);
      expect(counts.refused, summary).toBe(0);
      expect(counts['silently wrong'], summary).toBeLessThanOrEqual(wrong);
      expect(counts.right, summary).toBeGreaterThanOrEqual(right);
    },
  );

  test('add a choice: a later save stops at the new question, with its menu open', () => {
    for (const { text } of [saves.find(({ world }) => world.choices.length > 0), saves.at(-1)]) {
      const { world, scene, pick } = start_game(style, PATCHES['add a choice'], text);
      expect([world.beat, world.choices, scene.fit, typeof pick]).toEqual(['new toll', [], 'partial', 'function']);
    }
  });
});
