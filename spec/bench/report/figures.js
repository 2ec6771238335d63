// Keeps each runtime's recorded figures, a row to a line, so that one runtime can be recorded without the others.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const DIRECTORY = new URL('../figures/', import.meta.url);

const file_of = (runtime) => new URL(`${runtime}.jsonl`, DIRECTORY);

const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(6)) : value);

export function save_figures(runtime, rows) {
  const lines = rows.map(({ load, size, costs }) => `${JSON.stringify({ load: load.name, size, costs }, rounded)}\n`);
  mkdirSync(DIRECTORY, { recursive: true });
  writeFileSync(file_of(runtime), lines.join(''));
}

/** The rows of a runtime's last recording, each with its load's name. */
export function saved_figures(runtime) {
  if (!existsSync(file_of(runtime))) return [];
  const lines = readFileSync(file_of(runtime), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
