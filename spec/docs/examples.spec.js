import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { STATED, examples_of, pages, root } from './pages.js';
import { make_sandbox } from './sandbox.js';

const examples = pages.flatMap(examples_of);

let folder;

beforeAll(() => {
  folder = make_sandbox();
});

afterAll(() => rmSync(folder, { recursive: true }));

it('every example type-checks as a module of its own', () => {
  // The padding makes an error's line number that of the page.
  for (const { file, line, code } of examples) writeFileSync(join(folder, file), '\n'.repeat(line - 1) + code);
  const project = {
    extends: join(root, 'spec/hosts/tsconfig.json'),
    compilerOptions: { moduleDetection: 'force', jsx: 'react-jsx' },
    include: examples.map(({ file }) => file),
  };
  writeFileSync(join(folder, 'tsconfig.check.json'), JSON.stringify(project));
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const run = spawnSync(process.execPath, [tsc, '-p', 'tsconfig.check.json'], { cwd: folder, encoding: 'utf8' });
  expect(run.stdout + run.stderr).toBe('');
  expect(run.status).toBe(0);
});

it.each(examples.filter(({ code }) => code.includes('// =>')))(
  '$page:$line gives the results that it states',
  async ({ file, code }) => {
    // A scheduler reports a failed task there, and would otherwise hide it.
    const errors = vi.spyOn(console, 'error');
    onTestFinished(() => errors.mockRestore());
    const path = join(folder, `run.${file}`);
    const recording = code.replace(STATED, 'stated.push([structuredClone($1), $2]);');
    writeFileSync(path, `export const stated = [];\n${recording}`);

    const { stated } = await import(path);
    expect(stated).toHaveLength(code.split('// =>').length - 1);
    for (const [actual, expected] of stated) expect(actual).toEqual(expected);
    expect(errors).not.toHaveBeenCalled();
  },
);
