import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { driver_name } from '../loads/index.js';
import { refuse } from '../options.js';

const BENCH_DIRECTORY = fileURLToPath(new URL('..', import.meta.url));

/** A page that is not isolated has its clock coarsened to 100 µs. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

function find_chromium() {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => ['chromium', 'chromium-browser'].map((name) => join(directory, name)))
    .find((path) => existsSync(path));
  return found ?? refuse('--chromium needs chromium or chromium-browser on the PATH');
}

/** Bundles modules for the browser, and returns the output by URL path. */
async function bundle(paths) {
  const { outputFiles } = await build({
    absWorkingDir: BENCH_DIRECTORY,
    entryPoints: paths.map((path) => `.${path}`),
    outbase: '.',
    outdir: '.',
    bundle: true,
    // Keeps the import of anime.js dynamic: it has to load after its driver has replaced the clock.
    splitting: true,
    format: 'esm',
    external: ['pixi.js', 'three'],
    allowOverwrite: true,
    write: false,
    logLevel: 'silent',
  });
  const url_path = (path) => `/${relative(BENCH_DIRECTORY, path).replaceAll('\\', '/')}`;
  return new Map(outputFiles.map(({ path, text }) => [url_path(path), text]));
}

/** Runs in the page. */
async function measure_in_page({ paths, name, options }) {
  const [{ load_named }, { measure }, driver_module] = await Promise.all(paths.map((path) => import(path)));
  return measure(load_named(name), driver_module, options);
}

/** Runs each case in a fresh page of headless Chromium. `run` resolves to the cost, or to Infinity past the limit. */
export async function open_runner() {
  const browser = await chromium.launch({ executablePath: find_chromium(), args: ['--js-flags=--expose-gc'] });
  let scripts = new Map();
  const server = createServer((request, response) => {
    const script = scripts.get(request.url);
    response.writeHead(200, { ...ISOLATION, 'Content-Type': script ? 'text/javascript' : 'text/html' });
    response.end(script ?? '<!doctype html><title>cotween benchmark</title>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    name: 'chromium',
    title: `Chromium ${browser.version()}`,
    async run(load, engine, options, limit_seconds) {
      const paths = ['/loads/index.js', `/measures/${load.measure}.js`, `/drivers/${driver_name(load, engine)}.js`];
      scripts = await bundle(paths);
      const page = await browser.newPage();
      try {
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        return await Promise.race([
          page.evaluate(measure_in_page, { paths, name: load.name, options }),
          sleep(limit_seconds * 1000, Infinity, { ref: false }),
        ]);
      } finally {
        await page.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
