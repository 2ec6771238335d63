import { readFileSync } from 'node:fs';
import { arch, cpus, totalmem, type } from 'node:os';
import { cells, HEADINGS, notes } from './cells.js';

const PACKAGE_DIRECTORIES = {
  cotween: '../../..',
  GSAP: '../node_modules/gsap',
  'anime.js': '../node_modules/animejs',
  'tween.js': '../node_modules/@tweenjs/tween.js',
  PixiJS: '../node_modules/pixi.js',
  'three.js': '../node_modules/three',
};

function versions() {
  return Object.entries(PACKAGE_DIRECTORIES).map(([title, directory]) => {
    const { version } = JSON.parse(readFileSync(new URL(`${directory}/package.json`, import.meta.url), 'utf8'));
    return `${title} ${version}`;
  });
}

const machine = () =>
  `${cpus()[0].model}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()} ${arch()}`;

/** Padded as the formatter would, so that recording leaves nothing to reformat. */
function table(headings, rows) {
  const widths = headings.map((heading, column) => Math.max(heading.length, ...rows.map((row) => row[column].length)));
  const line = (texts) => `| ${texts.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function results_markdown(rows, runner, seed) {
  const lines = rows.map((row) => [row.load.title, ...cells(row)]);
  const facts = [
    `Runtime: ${runner.title}, seed ${seed}.`,
    `Machine: ${machine()}.`,
    `Versions: ${versions().join(', ')}.`,
    "Lower figures are better. The ratio is the best peer's figure over cotween's.",
    ...rows.flatMap(notes),
  ];
  return `${table(['load', ...HEADINGS], lines)}\n\n${facts.map((fact) => `- ${fact}`).join('\n')}`;
}
