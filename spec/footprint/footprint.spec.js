/** Holds the built package to the benchmark's figures that do not depend on timing. */
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CEILINGS } from './ceilings.js';

const CASE_PATH = fileURLToPath(new URL('../bench/case.js', import.meta.url));
const TWEENS = '10000';

/** V8 then compiles and collects on the main thread, so a busy machine cannot delay the optimised code. */
const SYNCHRONOUS = '--single-threaded';

async function bytes_of(load, ...flags) {
  const args = [SYNCHRONOUS, ...flags, CASE_PATH, 'cotween', load, TWEENS];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  return Number.parseFloat(stdout);
}

test.each(Object.entries(CEILINGS))('%s is at most %d bytes', async (load, ceiling) => {
  expect(await bytes_of(load)).toBeLessThanOrEqual(ceiling);
});

test('the measure sees the boxed numbers of a tick that V8 may not optimise', async () => {
  expect(await bytes_of('alloc_uniform', '--no-opt')).toBeGreaterThan(8 * Number(TWEENS));
});
