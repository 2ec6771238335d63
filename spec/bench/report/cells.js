// The text of a row of results, shared by the console, the Markdown table and the chart.

import { ENGINE_TITLES } from '../engines.js';
import { goals_at, judge, peer_ratio } from '../goals.js';

const ENGINES = Object.keys(ENGINE_TITLES);

export const HEADINGS = ['size', ...Object.values(ENGINE_TITLES), 'ratio', 'goal', 'result', 'unit'];

function format_number(value) {
  const digits = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export const format_size = (size) => size.toLocaleString('en');

export function format_ratio({ costs }) {
  const ratio = peer_ratio(costs);
  return Number.isNaN(ratio) ? '' : `${format_number(ratio)}x`;
}

export const verdict = ({ load, size, costs }) => judge(goals_at(load, size), costs);

/** One cell for each of `HEADINGS`. */
export function cells(row) {
  const { load, size, costs, gaps } = row;
  const goals = goals_at(load, size).map(({ label }) => label);
  return [
    size > 1 ? format_size(size) : '',
    ...ENGINES.map((engine) => gaps[engine]?.word ?? (engine in costs ? format_number(costs[engine]) : '')),
    format_ratio(row),
    goals.join(', ') || 'none',
    verdict(row),
    load.unit,
  ];
}

/** Why each missing figure is missing. */
export function notes({ load, size, gaps }) {
  return Object.entries(gaps).map(
    ([engine, { reason }]) =>
      `No figure for ${ENGINE_TITLES[engine]} on ${load.name} at ${format_size(size)}: ${reason}.`,
  );
}
