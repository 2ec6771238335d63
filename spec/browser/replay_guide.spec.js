/** Runs the code of docs/replay.md, as it is printed, under Vite. */
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { read, root } from '../docs/pages.js';
import { alias } from '../vitest.config.js';
import { button, find_chromium, stop_clock } from './gallery.js';

const blocks_of = (page) => [...read(page).matchAll(/^```\w+\n([^]*?)^```$/gm)].map(([, code]) => code);
const block = (words, page = 'docs/replay.md') => blocks_of(page).find((code) => code.includes(words));

/** Serves some files, and opens them in a page whose time moves only by `play`. */
async function open_project(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'cotween-vite-')));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const server = await createServer({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, fs: { allow: [folder, root] } },
  });
  const browser = await chromium.launch({ executablePath: find_chromium() });
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  });
  await server.listen();
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript(stop_clock);
  await page.addInitScript(() => (performance.now = () => window.frame_time));
  await page.goto(server.resolvedUrls.local[0]);
  const play = (seconds) =>
    page.evaluate(async (frames) => {
      await new Promise(requestAnimationFrame);
      for (; frames > 0; frames--) {
        window.frame_time += 100;
        await new Promise(requestAnimationFrame);
      }
    }, seconds * 10);
  return { page, play, write, errors };
}

test('an edit to the script lands at the same moment, with the same answer', async () => {
  const script = block('export function* story');
  const { page, play, write, errors } = await open_project({
    'index.html': '<!doctype html><body><script type="module" src="main.ts"></script>',
    'main.ts': block('import.meta.hot'),
    'script.ts': script,
  });
  const shown = () => expect.poll(() => page.locator('body').textContent(), { timeout: 20_000 });
  await shown().toBe('Press a key. 0.00 s, x 0.0');
  await play(1);
  await page.keyboard.press('q');
  await play(2);
  await shown().toBe('You pressed q. 3.00 s, x 20.0');

  write('script.ts', script.replace('You pressed', 'You chose').replace('600', '1200'));
  await shown().toBe('You chose q. 3.00 s, x 40.0');
  await play(1);
  await shown().toBe('You chose q. 4.00 s, x 60.0');
  expect(errors).toEqual([]);
});

/** Opens the guide's cutscene. `revisit` loads the page again, as on another day. */
async function open_toll_bridge() {
  const html =
    block('<!doctype html>', 'docs/cutscenes.md').replace('main.js', 'main.ts') + block('<button id="save">');
  const project = await open_project({ 'index.html': html, 'main.ts': block('function* toll_bridge') });
  const { page, play } = project;
  const ready = () => page.waitForFunction(() => document.getElementById('load').onclick, null, { polling: 50 });
  await ready();
  return {
    ...project,
    text: (id) => page.locator(`#${id}`).textContent(),
    slot: () => page.evaluate(() => localStorage.getItem('toll')),
    press: async (...labels) => {
      for (const label of labels) {
        await button(page, label).click();
        await play(0);
      }
    },
    revisit: async () => {
      await page.reload();
      await ready();
      await play(0);
    },
  };
}

test("the guide's cutscene saves, and loads after the page is reloaded", async () => {
  const { page, play, press, revisit, text, errors } = await open_toll_bridge();
  await press('Skip', 'Pay', 'Next', 'Next');
  await play(1);
  await press('Save');
  await revisit();
  expect(await page.locator('#hero').evaluate(({ style }) => style.translate)).toBe('275px');
  await play(1.5);
  expect(await text('line')).toBe('You cross with 5 gold.');
  expect(await button(page, 'Back').isDisabled()).toBe(true);
  expect(errors).toEqual([]);
});

test("the guide's cutscene autosaves at its mark, with its music, and goes back a line at a time", async () => {
  const { play, press, revisit, text, errors } = await open_toll_bridge();
  await play(2.5);
  await revisit();
  expect(await text('music')).toBe('♪ river');
  await press('Next', 'Next', 'Pay', 'Next', 'Next', 'Back');
  expect(await text('line')).toBe('Safe travels.');
  await press('Back');
  expect(await text('choices')).toBe('PayRun');
  await press('Back');
  expect([await text('line'), await text('choices')]).toEqual(['Halt! Five gold to cross.', '']);
  expect(errors).toEqual([]);
});

test.each([
  ['is cut short', (save) => save.slice(0, -9)],
  ['is of a later format', (save) => JSON.stringify({ ...JSON.parse(save), format: 99 })],
])("the guide's cutscene keeps a save that %s, however far the new game goes", async (_, spoil) => {
  const { page, play, press, revisit, text, slot, errors } = await open_toll_bridge();
  await press('Skip', 'Pay', 'Save');
  const spoilt = spoil(await slot());
  await page.evaluate((save) => localStorage.setItem('toll', save), spoilt);
  for (const load of [() => press('Load'), revisit]) {
    await load();
    expect(await text('notice')).toContain('Your save could not be loaded');
    await play(2.5);
    await press('Skip', 'Run', 'Skip');
    expect([await text('line'), await slot()]).toEqual(['You cross with 10 gold.', spoilt]);
  }
  await press('New game', 'Skip');
  await revisit();
  expect([await text('notice'), await text('choices')]).toEqual(['', 'PayRun']);
  expect(errors).toEqual([]);
});
