import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The general build: a copy of dist/ with the switches of lib/speed off. It lies beside dist/, so its source maps hold. */
export const GENERAL = fileURLToPath(new URL('../../dist_general/', import.meta.url));

export function make_general_build() {
  rmSync(GENERAL, { recursive: true, force: true });
  cpSync(new URL('../../dist/', import.meta.url), GENERAL, { recursive: true });
  const file = `${GENERAL}speed/switches.js`;
  let source = readFileSync(file, 'utf8');
  for (const name of ['USES_ROWS', 'USES_PLAIN_TWEENS']) {
    const on = `export const ${name} = true;`;
    if (!source.includes(on)) throw new Error(`Cannot switch ${name} off: dist/speed/switches.js has no "${on}"`);
    source = source.replace(on, `export const ${name} = false;`);
  }
  writeFileSync(file, source);
}
