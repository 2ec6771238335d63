/** What a user sees of the installed package in a stack, a log and a debugger. */
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { read } from '../docs/pages.js';
import { install, pack, run } from './install.js';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'cotween-debugging-')));
const game = join(scratch, 'game');
const write = (name, text) => writeFileSync(join(game, name), text);

const START = `
import { Scheduler, tween } from 'cotween';
const scheduler = new Scheduler();
`;

beforeAll(async () => {
  await install(game, await pack(scratch));
  write('index.html', '<script type="module" src="/main.js"></script>');
  write('main.js', `${START} scheduler.start(tween({ x: 0 }, 'x', 1, 1)); scheduler.tick(0.5);`);
  write('vite.config.mjs', /^```mjs\n([^]*?)^```$/m.exec(read('docs/getting-started.md'))[1]);
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe('in Node', () => {
  /** A name such as `$pp`. */
  const SHORTENED = /\$\w/;

  function printed_by(code) {
    write('print.mjs', START + code);
    return run(game, process.execPath, '--stack-trace-limit=50', 'print.mjs');
  }

  it("an error's stack has real names", async () => {
    const stack = await printed_by(`
      scheduler.start(tween({ x: 0 }, 'x', 1, 1, { on_complete: () => console.log(new Error().stack) }));
      scheduler.tick(1);`);
    expect(stack).toMatch(/at Scheduler\.tick /);
    expect(stack).toMatch(/at \w+\.[a-z]+_[a-z_]+ \(.*cotween\/dist\//);
    expect(stack).not.toMatch(SHORTENED);
  });

  it('a logged task has real names', async () => {
    const logged = await printed_by(`
      import { inspect } from 'node:util';
      console.log(inspect(scheduler.start(tween({ x: 0 }, 'x', 1, 1)), { depth: 4 }));`);
    expect(logged).toMatch(/\bclock: /);
    expect(logged).not.toMatch(SHORTENED);
  });
});

async function pre_bundled(config) {
  const server = await createServer({
    ...config,
    optimizeDeps: { force: true },
    server: { middlewareMode: true, ws: false },
  });
  try {
    const { client } = server.environments;
    const [, url] = /from "(.*?)"/.exec((await client.transformRequest('/main.js')).code);
    expect(url).toContain('/.vite/deps/');
    return await client.transformRequest(url);
  } finally {
    await server.close();
  }
}

const built = async (config) => (await build({ ...config, build: { write: false, ...config.build } })).output[0];

/** For each match in the code, the file of cotween and the text of the line that the map leads to. */
function origins_of(pattern, { code, map }) {
  const source_map = new SourceMap(JSON.parse(JSON.stringify(map)));
  return code.split('\n').flatMap((text, line) =>
    [...text.matchAll(pattern)].flatMap(({ index }) => {
      const { originalSource, originalLine } = source_map.findEntry(line, index);
      const file = /\/cotween\/(.*)/.exec(originalSource)?.[1];
      if (!file) return [];
      const source = readFileSync(join(game, 'node_modules/cotween', file), 'utf8');
      expect(map.sourcesContent[map.sources.indexOf(originalSource)]).toBe(source);
      return { file, text: source.split('\n')[originalLine] };
    }),
  );
}

describe.each([
  ['in dev', pre_bundled],
  ['in a build', built],
])('under Vite, %s', (_, bundle) => {
  const config = { root: game, logLevel: 'warn' };
  /** Calls that are all over the library, and that a minifier leaves as they are. */
  const MATH = /\bMath\.\w+\(/g;

  function expect_origins(origins, file, text) {
    expect(origins.length).toBeGreaterThan(1);
    for (const origin of origins)
      expect(origin).toEqual({ file: expect.stringMatching(file), text: expect.stringMatching(text) });
  }

  it("the manual's config leads to the right line of the TypeScript", async () => {
    const output = await bundle(config);
    expect_origins(origins_of(MATH, output), /^lib\/.*\.ts$/, /Math\.|= ease_inside\(/);
    // This number is in `ease_inside`. Each copy that the build writes out leads to the call that it replaced.
    expect_origins(origins_of(/2\.467401/g, output), /^lib\/.*\.ts$/, /2\.467_401|= ease_inside\(/);
  });

  // If this fails because Vite has begun to read the maps, the manual's config can go.
  it('no config leads to the right line of the JavaScript', async () => {
    const output = await bundle({ ...config, configFile: false, build: { sourcemap: true } });
    expect_origins(origins_of(MATH, output), /^dist\/.*\.js$/, /Math\./);
  });
});
