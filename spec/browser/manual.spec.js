import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { frames, is_in_view, use_gallery } from './gallery.js';

const open = use_gallery();
const DOCS = readdirSync(new URL('../../docs', import.meta.url)).filter((name) => name.endsWith('.md'));

async function follow(page, name, url) {
  await page.getByRole('link', { name, exact: true }).first().press('Enter');
  await page.waitForURL(url);
  await page.locator('body[data-ready]').waitFor();
}

test('Tab goes on from the heading that a link led to, and after going back, from the link that was left', async () => {
  const page = await open('', { reducedMotion: 'reduce' });
  const focused = page.locator(':focus');
  await follow(page, 'Read the manual', /#manual$/);
  await page.keyboard.press('Tab');
  expect(await focused.textContent()).toBe('Getting started');
  expect(await is_in_view(page.getByRole('heading', { name: 'Manual' }))).toBe(true);

  await follow(page, 'Tweens', /tweens\.md$/);
  await page.goBack();
  await page.locator('body[data-ready]').waitFor();
  await page.keyboard.press('Tab');
  expect(await focused.textContent()).toBe('Tasks and flow');
});

test('after a reload, Tab goes on from what is in view', async () => {
  const page = await open('manual/?page=docs/replay.md');
  await page.getByRole('heading', { name: 'The scene', exact: true }).evaluate((heading) => heading.scrollIntoView());
  await page.waitForFunction(() => history.state?.top > 0);
  await page.reload();
  await page.locator('body[data-ready]').waitFor();
  await page.keyboard.press('Tab');
  expect(await is_in_view(page.getByRole('heading', { name: 'The scene', exact: true }))).toBe(true);
  expect(await is_in_view(page.locator(':focus'))).toBe(true);
});

test('no table is cut off, at any width', async () => {
  const page = await open('manual/');
  const cut_off = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent);
  for (const path of ['README.md', ...DOCS.map((name) => `docs/${name}`)]) {
    await page.goto(new URL(`?page=${path}`, page.url()).href);
    await page.locator('body[data-ready]').waitFor();
    for (const width of [700, 1280, 390]) {
      await page.setViewportSize({ width, height: 844 });
      await frames(page, 2);
      expect([path, width, await page.locator('table').evaluateAll(cut_off)]).toEqual([path, width, []]);
    }
  }
});

test("on a phone, each cell of a wide table has its column's heading", async () => {
  const page = await open('manual/', { viewport: { width: 390, height: 844 } });
  const cell = page.getByRole('cell', { name: 'quickTo' });
  const heading = () => cell.evaluate((element) => getComputedStyle(element, '::before').content);
  expect(await heading()).toMatch(/^"GSAP [\d.]+: "$/);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(heading).toBe('none');
});
