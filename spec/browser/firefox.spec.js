/** The gallery in Firefox. Each page is opened in a frame, and worked by firefox_visit.js. */
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { DEMO_NAMES } from '../../demos/shell/catalogue.ts';
import { open } from '../runtimes/launch/firefox.js';
import { bundle } from '../runtimes/launch/index.js';
import { ISOLATION } from '../runtimes/launch/server.js';

const LIMIT_SECONDS = 100;

/** Runs in a page before its own script does. */
function collect_faults() {
  window.faults = [];
  addEventListener('error', ({ message, target }) => faults.push(message ?? `no ${target.src ?? target.href}`), true);
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  console.error = (...parts) => faults.push(parts.join(' '));
}

/** Serves the gallery from the origin of Firefox's own page, which may then look into the frame. */
async function relay(request, response) {
  const answer = await fetch(inject('gallery') + request.url.slice('/gallery/'.length));
  const type = answer.headers.get('Content-Type');
  const body = type.startsWith('text/html')
    ? (await answer.text()).replace('<head>', `<head><script>(${collect_faults.toString()})()</script>`)
    : Buffer.from(await answer.arrayBuffer());
  response.writeHead(answer.status, { 'Content-Type': type, ...ISOLATION }).end(body);
}

let firefox, files;
beforeAll(async () => {
  firefox = await open({ '/gallery/*': relay });
  files = await bundle(`export { default } from './firefox_visit.js';`, new URL('.', import.meta.url), {});
});
afterAll(() => firefox?.close());

const visit = (path, steps) => firefox.call(files, { path, steps }, LIMIT_SECONDS);

test.each(['home', ...DEMO_NAMES])('%s moves, fits a phone, and takes a press of each button', async (name) => {
  const { pressed, ...seen } = await visit(name === 'home' ? '' : `${name}/`, 'play');
  expect(seen).toEqual({ faults: [], overflow: 0, moves: true });
  expect(pressed).toContain('Pause');
});

test('the cutscene is saved, skipped to its end, loaded and inspected', async () => {
  expect(await visit('cutscene/', 'save_and_load')).toEqual({
    faults: [],
    overflow: 0,
    ending: 'A fright in the night',
    hint: 'Loaded. You are just where you were.',
    choices: ['Offer a trade', 'Shout'],
    scene: 'cutscene',
  });
});

test('the manual opens at its heading, with no table cut off', async () => {
  expect(await visit('manual/?page=docs/replay.md#rollback', 'read')).toEqual({
    faults: [],
    overflow: 0,
    focus: 'Rollback',
    cut_off: 0,
  });
});
