import { expect, test } from 'vitest';
import { advance, button, use_gallery } from './gallery.js';

const open = use_gallery();

const open_cutscene = (options) => open('cutscene/', { stopped: true, ...options });
const bar = (page) => page.getByRole('slider', { name: 'Time', exact: true });
const hint = (page) => page.locator('.hint').textContent();
const typed = (page) => page.locator('.speech p span').first().textContent();
const choices = (page) => page.locator('.choices button').count();

async function press(page, ...labels) {
  for (const label of labels) {
    await button(page.locator('.column'), label).click();
    await advance(page, 0);
  }
}

async function scrub(page, time) {
  await bar(page).fill(String(time));
  await advance(page, 0);
}

test('Load, after the page is reloaded, returns to the same letter of the same branch', async () => {
  const page = await open_cutscene();
  await press(page, 'Next', 'Skip', 'Offer a trade');
  await advance(page, 0.25);
  await press(page, 'Save');
  const time = await bar(page).inputValue();
  expect(await typed(page)).toBe('Take min');

  await page.reload();
  await page.locator('body[data-ready]').waitFor();
  await press(page, 'Load');
  expect([await typed(page), await bar(page).inputValue()]).toEqual(['Take min', time]);
  await press(page, 'Skip');
  expect(await page.locator('.ending h2').textContent()).toBe('A light for a light');
});

test('with no save or a damaged one, Load says so and the story stays where it was', async () => {
  const page = await open_cutscene();
  await advance(page, 0.25);
  await press(page, 'Load');
  expect(await hint(page)).toBe('Nothing has been saved yet.');
  await page.evaluate(() => localStorage.setItem('cotween.cutscene', '{"format":1,"vers'));
  await press(page, 'Load');
  expect(await hint(page)).toContain('the save is damaged: its text is cut short');
  expect(await typed(page)).toBe('A ship i');
  expect(await page.evaluate(() => localStorage.getItem('cotween.cutscene'))).toBe('{"format":1,"vers');
});

test('Back returns to the choice, from the ending too', async () => {
  const page = await open_cutscene();
  await press(page, 'Back');
  expect(await hint(page)).toBe('There is no choice to go back to.');
  await press(page, 'Skip', 'Shout', 'Next', 'Skip', 'Back');
  expect([await choices(page), await page.locator('.ending').isVisible()]).toEqual([2, false]);
  await press(page, 'Offer a trade', 'Skip');
  expect(await page.locator('.ending h2').textContent()).toBe('A light for a light');
});

test('the scrub bar goes either way, and stops at a choice that has not been made', async () => {
  const page = await open_cutscene();
  await scrub(page, 20);
  expect(await choices(page)).toBe(2);
  expect(Number(await bar(page).inputValue())).toBeLessThan(10);
  await press(page, 'Shout', 'Skip');
  await scrub(page, 0.4);
  expect([await typed(page), await page.locator('.ending').isVisible()]).toEqual(['A ship is due', false]);
  await scrub(page, 25);
  expect(await page.locator('.ending:not([hidden]) h2').textContent()).toBe('A fright in the night');
});

test('sound is off until it is asked for, and silent in a skip, a load, a seek and Back', async () => {
  const page = await open_cutscene();
  await page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const notes = () => page.evaluate(() => window.notes);
  await press(page, 'Restart');
  expect(await notes()).toBe(0);
  await press(page, 'Sound', 'Restart');
  expect(await notes()).toBe(3);
  await press(page, 'Skip', 'Shout');
  expect(await notes()).toBe(6);
  await press(page, 'Save', 'Skip', 'Load', 'Back');
  await scrub(page, 5);
  expect(await notes()).toBe(6);
  await press(page, 'Sound', 'Restart');
  expect(await notes()).toBe(6);
});
