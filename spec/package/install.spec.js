import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { STATED, examples_of, root } from '../docs/pages.js';
import { install, pack, run } from './install.js';

const scratch = mkdtempSync(join(tmpdir(), 'cotween-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const packed = () => pack(scratch);

/** This installs the last commit, without any changes since. */
const git_url = () => `git+${pathToFileURL(root).href.replace(/\/$/, '')}`;

const TYPED = `
import { Scheduler, tween, type Task } from 'cotween';
import { parse_tween, type TweenComponent } from 'cotween/ecs';
import { inspect, type TaskTree } from 'cotween/inspector';
import { record, type Save } from 'cotween/replay';

const scheduler = new Scheduler();
export const save: Save = record(scheduler, (box) => tween(box, 'x', 1, 1), { setup: () => ({ x: 0 }) }).save();
export const task: Task<boolean> = scheduler.start(tween({ x: 0 }, 'x', 1, 1));
export const tree: TaskTree = inspect(scheduler);
export const component: TweenComponent = parse_tween({});
// @ts-expect-error
tween({ x: 0 }, 'y', 1, 1);
// @ts-expect-error
component.missing;
// @ts-expect-error
tree.missing;
`;

describe.each([
  ['npm pack', packed],
  ['a git URL', git_url],
])('installed from %s', (_, source) => {
  const game = join(scratch, source.name);

  beforeAll(async () => install(game, await source()));

  /** The packages that leave any code in a bundle of these exports. */
  async function packages_in(names) {
    const { metafile } = await build({
      absWorkingDir: game,
      stdin: { contents: `export { ${names} } from 'cotween';`, resolveDir: game },
      bundle: true,
      format: 'esm',
      metafile: true,
      write: false,
    });
    const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
    const kept = inputs.flatMap(
      ([path, input]) => (input.bytesInOutput && /node_modules\/([^/]+)/.exec(path)?.[1]) || [],
    );
    return new Set(kept);
  }

  it("runs the README's example as it is", async () => {
    const [{ code }] = examples_of('README.md');
    writeFileSync(join(game, 'intro.mjs'), code);
    const stated = [...code.matchAll(STATED)].map((match) => match[2]);
    expect(await run(game, process.execPath, 'intro.mjs')).toBe(stated.join('\n'));
  });

  it('loads its other entries in Node', async () => {
    writeFileSync(
      join(game, 'entries.mjs'),
      "import 'cotween/ecs';\nimport 'cotween/inspector';\nimport 'cotween/replay';",
    );
    expect(await run(game, process.execPath, 'entries.mjs')).toBe('');
  });

  it.each(['nodenext', 'preserve'])('has types for all four entries, with module %s', async (module) => {
    writeFileSync(join(game, 'typed.mts'), TYPED);
    const compilerOptions = { module, target: 'es2022', strict: true, noEmit: true, types: [] };
    writeFileSync(join(game, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['typed.mts'] }));
    expect(await run(game, process.execPath, join(root, 'node_modules/typescript/bin/tsc'))).toBe('');
  });

  it('bundles its dependencies only for those who use them', async () => {
    expect(await packages_in('tween, Scheduler')).toEqual(new Set(['cotween']));
    expect(await packages_in('Tween, cubic_bezier')).toEqual(new Set(['cotween', 'culori', 'bezier-easing']));
  });
});
