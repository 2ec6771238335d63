// The text of a row of results.

import { ENGINE_TITLES } from '../engines.js';
import { peer_ratio } from '../goals.js';

function format_number(value) {
  const digits = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export const format_size = (size) => size.toLocaleString('en');

export const size_cell = ({ size }) => (size > 1 ? format_size(size) : '');

export const cost_cell = ({ costs, gaps }, engine) =>
  gaps[engine]?.word ?? (engine in costs ? format_number(costs[engine]) : '');

export function ratio_cell({ costs }) {
  const ratio = peer_ratio(costs);
  return Number.isNaN(ratio) ? '' : `${format_number(ratio)}x`;
}

/** Why each missing figure is missing. */
export function notes({ load, size, gaps }) {
  return Object.entries(gaps).map(
    ([engine, { reason }]) =>
      `No figure for ${ENGINE_TITLES[engine]} on ${load.name} at ${format_size(size)}: ${reason}.`,
  );
}
