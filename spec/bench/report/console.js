import { ENGINE_TITLES } from '../engines.js';
import { judge } from '../goals.js';
import { cost_cell, format_size, notes, ratio_cell, size_cell } from './cells.js';

const HEADINGS = ['size', ...Object.values(ENGINE_TITLES), 'ratio', 'goal', 'result', 'unit'];
const LEFT_ALIGNED_WIDTHS = { goal: 22, result: 11, unit: 0 };

const verdict = ({ goals, costs }) => judge(goals, costs);

function print_line(name, texts) {
  const padded = texts.map((text, column) => {
    const width = LEFT_ALIGNED_WIDTHS[HEADINGS[column]];
    return width === undefined ? text.padStart(9) : ` ${text.padEnd(width)}`;
  });
  console.log([name.padEnd(21), ...padded].join(' '));
}

export function print_heading(runner, seed) {
  console.log(
    `${runner.title}, seed ${seed}. Lower figures are better; the ratio is the best peer's over cotween's.\n`,
  );
  print_line('load', HEADINGS);
}

export function print_row(row) {
  const costs = Object.keys(ENGINE_TITLES).map((engine) => cost_cell(row, engine));
  const goals = row.goals.map(({ label }) => label).join(', ') || 'none';
  print_line(row.load.name, [size_cell(row), ...costs, ratio_cell(row), goals, verdict(row), row.load.unit]);
  for (const note of notes(row)) console.log(`  ${note}`);
}

export function print_summary(rows) {
  const [met, short] = ['met', 'short'].map((word) => rows.filter((row) => verdict(row) === word));
  console.log(`\n${met.length} met, ${short.length} short, in ${Math.round(process.uptime())} s.`);
  const names = short.map(({ load, size }) => (size > 1 ? `${load.name} at ${format_size(size)}` : load.name));
  if (names.length > 0) console.log(`Short: ${names.join('; ')}`);
}
