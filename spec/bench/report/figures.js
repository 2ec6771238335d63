// Keeps each runtime's recorded figures, a row to a line, so that one runtime or load can be recorded without the others.
// A line with a `setting` says what the rows below it were measured on.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { load_named } from '../loads/index.js';

const DIRECTORY = new URL('../figures/', import.meta.url);

const file_of = (runtime) => new URL(`${runtime}.jsonl`, DIRECTORY);

const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(6)) : value);

export function save_figures(runtime, rows) {
  const entries = rows.flatMap(({ load, size, costs, gaps, setting }, index) => [
    ...(setting === rows[index - 1]?.setting ? [] : [{ setting }]),
    { load: load.name, size, costs, gaps: Object.keys(gaps).length > 0 ? gaps : undefined },
  ]);
  mkdirSync(DIRECTORY, { recursive: true });
  writeFileSync(file_of(runtime), entries.map((entry) => `${JSON.stringify(entry, rounded)}\n`).join(''));
}

/** A runtime's recorded rows, less those of loads that no longer exist. */
export function saved_figures(runtime) {
  if (!existsSync(file_of(runtime))) return [];
  const rows = [];
  let setting;
  for (const line of readFileSync(file_of(runtime), 'utf8').trim().split('\n')) {
    const entry = JSON.parse(line);
    const load = load_named(entry.load);
    setting = entry.setting ?? setting;
    if (load) rows.push({ gaps: {}, ...entry, load, setting });
  }
  return rows;
}
