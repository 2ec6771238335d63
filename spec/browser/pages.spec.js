import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEMO_NAMES } from '../../demos/shell/catalogue.ts';
import { PHONE, advance, button, is_in_view, picture, still_picture, use_gallery } from './gallery.js';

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

test.each(DEMO_NAMES)('%s fits a phone on its side', async (name) => {
  const page = await open(`${name}/`, { viewport: { width: 844, height: 390 }, reducedMotion: 'reduce' });
  // The easings are a long sheet of cards, of which the spring is the one that the controls work.
  expect(await is_in_view(page.locator(name === 'easings' ? '.spring' : '.stage'))).toBe(true);
  for (const control of await page.locator('.controls > *, .readout').all())
    expect(await is_in_view(control)).toBe(true);
});

test('an address without its last slash leads to the demo', async () => {
  const page = await open('terminal?from=link#top', { stopped: true });
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Terminal');
  expect(page.url()).toMatch(/\/terminal\/\?from=link#top$/);
});

test.each(['frame_rate', 'terminal'])('under reduced motion, %s plays from the start', async (name) => {
  const after_a_second = async (reducedMotion) => {
    const page = await open(`${name}/`, { stopped: true, reducedMotion });
    if (reducedMotion === 'reduce') await button(page, 'Play').click();
    await advance(page, 1);
    return page.locator('.stage').textContent();
  };
  expect(await after_a_second('reduce')).toBe(await after_a_second('no-preference'));
});

test('the index leads to the commands to install, and to the manual', async () => {
  const page = await open('', { reducedMotion: 'reduce' });
  const follow = async (name, url) => {
    await page.getByRole('link', { name, exact: true }).first().click();
    await page.waitForURL(url);
    await page.locator('body[data-ready]').waitFor();
  };
  await follow('Install', /#install$/);
  expect(await is_in_view(page.locator('pre', { hasText: /^npm install/ }).first())).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);

  await page.goBack();
  await follow('Read the manual', /#manual$/);
  expect(await is_in_view(page.getByRole('heading', { name: 'Manual' }))).toBe(true);
  await follow('Getting started', /getting-started\.md$/);
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Getting started');
});

test('going back in the manual returns to the place that was left, not to its anchor', async () => {
  const page = await open('manual/?page=docs/cutscenes.md#skipping');
  const link = page.getByRole('link', { name: 'child', exact: true });
  const top = () => page.evaluate(() => scrollY);
  const anchor = await top();
  await link.scrollIntoViewIfNeeded();
  const left = await top();
  expect(left).toBeGreaterThan(anchor + 500);
  await link.click();
  await page.waitForURL(/tasks\.md/);
  await page.goBack();
  await page.locator('body[data-ready]').waitFor();
  expect(await top()).toBe(left);
});
