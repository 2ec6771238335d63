import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));

const COMPILERS = {
  5.4: 'spec/compilers/node_modules/typescript-5.4',
  5.9: 'spec/compilers/node_modules/typescript-5.9',
  '6.0': 'spec/compilers/node_modules/typescript-6.0',
  7: 'node_modules/typescript',
};

const STRICT = { target: 'es2022', module: 'nodenext', lib: ['esnext', 'dom'], types: [], strict: true, noEmit: true };

const PROJECTS = {
  declarations: { compilerOptions: STRICT, files: ['entries.ts'] },
  types: { compilerOptions: { ...STRICT, skipLibCheck: true }, include: ['types'] },
  hosts: {
    compilerOptions: { ...STRICT, skipLibCheck: true, module: 'preserve', moduleResolution: 'bundler' },
    include: ['hosts/types'],
  },
};

/** A user's project, with the built package in its `node_modules` and no way to reach the source. */
let folder;

function tsc(version, ...flags) {
  const bin = join(root, COMPILERS[version], 'bin/tsc');
  const run = spawnSync(process.execPath, [bin, ...flags], { cwd: folder, encoding: 'utf8' });
  return { output: run.stdout + run.stderr, status: run.status };
}

function link(from, to) {
  mkdirSync(dirname(join(folder, to)), { recursive: true });
  symlinkSync(join(root, from), join(folder, to), 'junction');
}

beforeAll(() => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'cotween-types-')));
  const installed = join(folder, 'node_modules/cotween');
  expect(tsc(7, '-p', join(root, 'lib'), '--outDir', join(installed, 'dist'))).toEqual({ output: '', status: 0 });
  cpSync(join(root, 'package.json'), join(installed, 'package.json'));
  cpSync(join(root, 'spec/types'), join(folder, 'types'), { recursive: true });
  cpSync(join(root, 'spec/hosts/types'), join(folder, 'hosts/types'), { recursive: true });
  link('node_modules/vitest', 'node_modules/vitest');
  link('spec/hosts/node_modules', 'hosts/node_modules');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(folder, 'entries.ts'),
    "import 'cotween';\nimport 'cotween/ecs';\nimport 'cotween/inspector';\nimport 'cotween/replay';\n",
  );
  for (const [name, project] of Object.entries(PROJECTS)) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(project));
  }
});

afterAll(() => rmSync(folder, { recursive: true }));

describe.each(Object.keys(COMPILERS))('TypeScript %s', (version) => {
  it('is the version that it claims to be', () => {
    expect(tsc(version, '--version').output).toContain(`Version ${version}.`);
  });

  it.each(Object.keys(PROJECTS))('compiles the %s project', (name) => {
    expect(tsc(version, '-p', `${name}.json`)).toEqual({ output: '', status: 0 });
  });
});
