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
export const import_example = (page, package_name) => import_code(example_with(page, `from '${package_name}'`));

/** Runs afresh, without its logging, the example that has some text. Returns its exports, and the variables in `names`. */
export function import_recipe(page, text, names = []) {
  const { file, code } = example_with(page, text);
  return import_code({ file, code: `const console = { log() {} };\n${code}\nexport { ${names.join(', ')} };` });
}

export const example_with = (page, text) => examples_of(page).find(({ code }) => code.includes(text));

/** Runs code as a module of its own, and returns what it exports. */
export async function import_code({ file, code }) {
  const folder = make_sandbox();
  try {
    writeFileSync(join(folder, file), `/** @jsxRuntime automatic */\n${code}`);
    return await import(join(folder, file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
