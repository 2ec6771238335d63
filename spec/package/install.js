import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../docs/pages.js';

/** What a command prints. A failure brings that along, since tsc reports there. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Packs a copy of the working tree, so that a stale dist/ can neither help nor be overwritten. */
export async function pack(scratch) {
  const copy = join(scratch, 'copy');
  for (const path of ['package.json', 'tsconfig.json', '.gitignore', 'README.md', 'lib']) {
    cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return join(copy, (await run(copy, 'npm', 'pack')).split('\n').at(-1));
}

/** Makes the folder of a new game, with cotween installed from a tarball or a URL. */
export async function install(game, source) {
  mkdirSync(game);
  writeFileSync(join(game, 'package.json'), '{}');
  await run(game, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
}
