// The tables of docs/performance.md.

import { ENGINE_TITLES, PEERS } from '../engines.js';
import { usual_size, USUAL_SIZE } from '../runtimes.js';
import { cost_cell, format_size, notes, ratio_cell, size_cell } from './cells.js';

const RUNTIME_TITLES = {
  node: 'Node',
  chromium: 'Chrome (V8)',
  jsc: 'Safari (JavaScriptCore)',
  firefox: 'Firefox (SpiderMonkey)',
};

/** The loads of the opening table, in a game developer's words. */
const HEADLINES = {
  board: 'A board of PixiJS pieces, cancelled and moved',
  slide: 'Pieces that slide',
  pop: 'Pieces that pop',
  fade: 'Pieces that fade, after a delay',
  mixed: 'Tweens of many kinds, playing',
  uniform: 'Tweens that are all alike, playing',
  vectors: 'Tweens of positions, playing',
  life_number: 'Short tweens, from start to end',
  scripts: 'Scripts of short tweens and waits',
  cold: 'The first tweens after loading',
};

const LIBRARIES = ['cotween', ...PEERS];

/** Padded as the formatter would, so that recording leaves nothing to reformat. */
function table(headings, rows) {
  const widths = headings.map((heading, column) => Math.max(heading.length, ...rows.map((row) => row[column].length)));
  const line = (texts) => `| ${texts.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

/** The opening table, from the recorded rows of each runtime. */
export function summary_markdown(rows_by_runtime) {
  function cell(runtime, name) {
    const row = rows_by_runtime[runtime].find(({ load, size }) => load.name === name && size === USUAL_SIZE);
    return row ? ratio_cell(row, (ratio) => ratio.toFixed(1)) : 'not recorded';
  }
  const lines = Object.entries(HEADLINES).map(([name, title]) => [
    title,
    ...Object.keys(RUNTIME_TITLES).map((runtime) => cell(runtime, name)),
  ]);
  return table([`${format_size(USUAL_SIZE)} at once`, ...Object.values(RUNTIME_TITLES)], lines);
}

/** Every library's figure for each load, at the load's usual size. */
function loads_table(rows) {
  function line(row) {
    const title = row.size > 1 && row.size !== USUAL_SIZE ? `${row.load.title} (${size_cell(row)})` : row.load.title;
    return [title, ...LIBRARIES.map((engine) => cost_cell(row, engine)), ratio_cell(row), row.load.unit];
  }
  const headings = ['Load', ...LIBRARIES.map((engine) => ENGINE_TITLES[engine]), 'Ratio', 'Unit'];
  return table(headings, rows.map(line));
}

/** cotween's figure and ratio at each size, for the loads that were measured at several. */
function sizes_section(rows) {
  const loads = [...new Set(rows.filter(({ load, size }) => size !== usual_size(load)).map(({ load }) => load))];
  if (loads.length === 0) return [];
  const sizes = [...new Set(loads.flatMap((load) => load.sizes))];
  function cell(load, size) {
    const row = rows.find((each) => each.load === load && each.size === size);
    return row ? `${cost_cell(row, 'cotween')} (${ratio_cell(row)})` : '';
  }
  const lines = loads.map((load) => [load.title, ...sizes.map((size) => cell(load, size))]);
  return [
    "cotween's figure and ratio, by the number of animations:",
    table(['Load', ...sizes.map(format_size)], lines),
  ];
}

/** What the rows were measured on. The setting of most rows comes first, and each other one names its loads. */
function setting_notes(rows) {
  const names_of = (setting) => [
    ...new Set(rows.filter((row) => row.setting === setting).map(({ load }) => load.name)),
  ];
  const settings = [...new Set(rows.map(({ setting }) => setting))];
  const [usual, ...others] = settings.toSorted((one, other) => names_of(other).length - names_of(one).length);
  return [usual, ...others.map((setting) => `For ${names_of(setting).join(', ')}: ${setting}`)];
}

/** One runtime's section. */
export function detail_markdown(rows) {
  const usual_rows = rows.filter(({ load, size }) => size === usual_size(load));
  const by_hand = usual_rows
    .filter(({ costs }) => 'hand' in costs)
    .map((row) => `${row.load.title}, in a loop written by hand: ${cost_cell(row, 'hand')} ${row.load.unit}.`);
  const facts = [...by_hand, ...rows.flatMap(notes), ...setting_notes(rows)];
  return [loads_table(usual_rows), ...sizes_section(rows), facts.map((fact) => `- ${fact}`).join('\n')].join('\n\n');
}
