// Each test follows the end of the getting started page, on the packed package.

import { mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { find_chromium } from '../browser/gallery.js';
import { read } from '../docs/pages.js';
import { install, pack, run } from '../package/install.js';
import { game_source } from './game.js';

const SEEN = {
  sprite: { tint: 0x663399, x: expect.closeTo(5) },
  progress: 0.5,
  played: 25,
  rewound: 12.5,
  crate: { y: 2 },
};

const scratch = mkdtempSync(join(tmpdir(), 'cotween-toolchains-'));
const game = join(scratch, 'game');
const tools = join(import.meta.dirname, 'node_modules');
let browser;

beforeAll(async () => {
  await install(game, await pack(scratch));
  browser = await chromium.launch({ executablePath: find_chromium() });
});

afterAll(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

const write = (path, text) => writeFileSync(join(game, path), text);
const text_of = (path) => readFileSync(join(game, path), 'utf8');

/** The manual's block of code that holds these words. */
const block_with = (words) =>
  [...read('docs/getting-started.md').matchAll(/^```(?:html|json)\n([^]*?)^```$/gm)].find(([, code]) =>
    code.includes(words),
  )[1];

/** Loads a page from a folder of the game. Returns what it logged, and the scripts that it asked for. */
async function visit(folder, name) {
  const page = await browser.newPage();
  const [messages, scripts, errors] = [[], [], []];
  page.on('console', (message) => messages.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname.endsWith('.js')) scripts.push(pathname);
    return route.fulfill({ path: join(game, folder, pathname) });
  });
  await page.goto(`http://localhost/${name}`);
  await page.close();
  expect(errors).toEqual([]);
  return { logged: messages.map((message) => JSON.parse(message)), scripts };
}

const LOG = 'console.log(JSON.stringify(play()));';

describe('with no bundler', () => {
  const FOLDER = 'node_modules/cotween/browser';
  const built_files = () => readdirSync(join(game, FOLDER)).filter((name) => name.endsWith('.js'));
  const map_of = (name) =>
    JSON.parse(text_of(`${FOLDER}/${/sourceMappingURL=(.*)/.exec(text_of(`${FOLDER}/${name}`))[1]}`));

  it("runs the manual's page", async () => {
    write('manual.html', block_with('<script'));
    const { logged, scripts } = await visit('.', 'manual.html');
    expect(logged).toEqual([20]);
    expect(scripts.length).toBeLessThanOrEqual(6);
  });

  it('runs all four entries together, from the browser folder alone', async () => {
    write(`${FOLDER}/all.html`, `<script type="module">${game_source((entry) => `./${entry}.js`)}${LOG}</script>`);
    const { logged, scripts } = await visit(FOLDER, 'all.html');
    expect(logged).toEqual([SEEN]);
    expect(scripts.length).toBeLessThanOrEqual(10);
  });

  it('has each source file in one built file only', () => {
    const sources = built_files().flatMap((name) => map_of(name).sources);
    expect(sources).toContain('../lib/scheduler.ts');
    expect(sources).toEqual([...new Set(sources)]);
  });

  it('maps back to the TypeScript, which the maps include', () => {
    const WORDS = "'mount_inspector'";
    const lines = text_of(`${FOLDER}/inspector.js`).replaceAll('"', "'").split('\n');
    const line = lines.findIndex((each) => each.includes(WORDS));
    const map = map_of('inspector.js');
    const entry = new SourceMap(map).findEntry(line, lines[line].indexOf(WORDS));
    expect(entry.originalSource).toBe('../lib/inspector/panel.ts');
    const source = map.sourcesContent[map.sources.indexOf(entry.originalSource)];
    expect(source.split('\n')[entry.originalLine]).toContain(WORDS);
  });

  it('has the licence of each package that it includes', () => {
    const sources = built_files().flatMap((name) => map_of(name).sources);
    const packages = new Set(sources.flatMap((path) => /.*node_modules\/([^/]+)/.exec(path)?.[1] ?? []));
    expect(packages).toEqual(new Set(['culori', 'bezier-easing']));
    for (const name of packages) {
      expect(text_of(`${FOLDER}/NOTICES.txt`)).toContain(text_of(`node_modules/${name}/LICENSE`).trim());
    }
  });
});

it('Parcel builds a game that runs', async () => {
  write('package.json', block_with('@parcel'));
  write('index.html', '<script type="module" src="main.js"></script>');
  write('main.js', game_source() + LOG);
  await run(game, process.execPath, join(tools, '.bin/parcel'), 'build', 'index.html', '--no-autoinstall');
  expect((await visit('dist', 'index.html')).logged).toEqual([SEEN]);
});

it('Jest runs a game without ES modules', async () => {
  symlinkSync(join(tools, '@babel'), join(game, 'node_modules/@babel'), 'junction');
  write('jest.config.json', block_with('babel-jest'));
  write(
    'game.test.js',
    `${game_source()} test('plays', () => require('fs').writeFileSync('seen.json', JSON.stringify(play())));`,
  );
  await run(game, process.execPath, join(tools, '.bin/jest'), '--cacheDirectory', join(scratch, 'jest'));
  expect(JSON.parse(text_of('seen.json'))).toEqual(SEEN);
});
