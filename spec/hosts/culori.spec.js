/** culori keeps one table of parsers for a whole app. These tests fill it as they go, so their order matters. */
import { lerp_colour } from 'cotween';
import { parse } from 'culori/fn';
import { expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal } from '../support/assertions.js';

it("parsing a colour in cotween teaches the app's culori nothing", () => {
  const colours = ['red', '#f00', 'hsl(0 100% 50%)', 'hwb(0 0% 0%)', 'oklch(0.628 0.2577 29.23)'];
  for (const colour of colours) {
    expect(parse(colour)).toBeUndefined();
  }
  for (const colour of colours) expect(lerp_colour(colour, 'black', 0.2)).toBe('rgb(204, 0, 0)');
  expect(colours.map((colour) => parse(colour))).toEqual(colours.map(() => undefined));
});

it('importing all of culori in the app teaches cotween nothing', async () => {
  const colours = ['lab(50 0 0)', 'color(display-p3 1 0 0)'];
  const expect_all_refused = () => {
    for (const colour of colours) expect_refusal(() => lerp_colour(colour, 'black', 0.5), TYPE_OR_RANGE, [colour]);
  };
  expect_all_refused();
  await import('culori');
  expect(colours.map((colour) => parse(colour).mode)).toEqual(['lab', 'p3']);
  expect_all_refused();
});
