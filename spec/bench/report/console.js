import { cells, format_size, HEADINGS, notes, verdict } from './cells.js';

const LEFT_ALIGNED_WIDTHS = { goal: 22, result: 6, unit: 0 };

function print_line(name, texts) {
  const padded = texts.map((text, column) => {
    const width = LEFT_ALIGNED_WIDTHS[HEADINGS[column]];
    return width === undefined ? text.padStart(9) : ` ${text.padEnd(width)}`;
  });
  console.log([name.padEnd(15), ...padded].join(' '));
}

export function print_heading(runner, seed) {
  console.log(
    `${runner.title}, seed ${seed}. Lower figures are better; the ratio is the best peer's over cotween's.\n`,
  );
  print_line('load', HEADINGS);
}

export function print_row(row) {
  print_line(row.load.name, cells(row));
  for (const note of notes(row)) console.log(`  ${note}`);
}

export function print_summary(rows) {
  const met = rows.filter((row) => verdict(row) === 'met');
  const short = rows.filter((row) => verdict(row) === 'short');
  console.log(`\n${met.length} met, ${short.length} short, in ${Math.round(process.uptime())} s.`);
  if (short.length === 0) return;
  console.log(`Short: ${short.map(({ load, size }) => `${load.name} at ${format_size(size)}`).join('; ')}`);
}
