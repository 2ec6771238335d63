import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { examples_of, root } from './pages.js';

/** A new folder, in which an example can import the engines. */
export function make_sandbox() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'cotween-docs-')));
  symlinkSync(join(root, 'spec/hosts/node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

/** Runs a page's example that imports from a package, and returns what it exports. */
export async function import_example(page, package_name) {
  const { file, code } = examples_of(page).find((example) => example.code.includes(`from '${package_name}'`));
  const folder = make_sandbox();
  try {
    writeFileSync(join(folder, file), `/** @jsxRuntime automatic */\n${code}`);
    return await import(join(folder, file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
