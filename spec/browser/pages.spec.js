import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEMO_NAMES } from '../../demos/shell/catalogue.ts';
import { PHONE, button, picture, still_picture, use_gallery } from './gallery.js';

const open = use_gallery();
const without_space = (text) => text.replace(/\s/g, '');

test.each(['home', ...DEMO_NAMES])('%s fits a phone, shows its script, and moves only if it may', async (name) => {
  const page = await open(name === 'home' ? '' : `${name}/`, { reducedMotion: 'reduce' });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);

  const source = readFileSync(new URL(`../../demos/${name}/script.ts`, import.meta.url), 'utf8');
  const shown = await page.locator('.listing code').textContent();
  expect(without_space(shown)).toBe(without_space(source.replace(/^import [^;]+;/gm, '')));

  const stage = page.locator(name === 'home' ? '.hero canvas' : '.stage');
  expect(await button(page, 'Play').isVisible()).toBe(true);
  const still = await still_picture(stage);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(async () => (await picture(stage)) === still).toBe(false);
});

test('the index links to every demo, and Play overrides reduced motion', async () => {
  const page = await open('', { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  const links = await page.locator('.card').evaluateAll((cards) => cards.map((card) => card.getAttribute('href')));
  expect(links).toEqual(DEMO_NAMES.map((name) => `${name}/`));
  await page.locator('.card').last().press('Enter');
  await page.getByRole('heading', { level: 1, name: 'Terminal' }).waitFor();
  await button(page, 'Play').press('Enter');
  await button(page, 'Pause').waitFor();
});
