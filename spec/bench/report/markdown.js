// The tables of docs/performance.md.

import { USUAL_SIZE } from '../runtimes.js';
import { peer_ratio } from '../goals.js';

const RUNTIME_TITLES = { node: 'Node', chromium: 'Chrome', jsc: "Safari's engine", firefox: 'Firefox' };

/** Each row is a load, its title in a game developer's words, and its size if that is not the usual one. */
const PIECES = [
  ['board', 'A board of slides, pops and fades'],
  ['slide', 'Pieces that slide'],
  ['pop', 'Pieces that pop'],
  ['fade', 'Pieces that fade, after a delay'],
];
const OTHERS = [
  ['mixed', 'Tweens of many kinds, playing'],
  ['vectors', 'Tweens of positions, playing'],
  ['life_number', 'Short tweens, from start to end'],
  ['scripts', 'Scripts of short tweens and waits'],
  ['cold', 'The first tweens after loading'],
  ['timeline_build', 'A menu timeline: building', 50],
  ['timeline_play', 'A menu timeline: playing', 50],
  ['timeline_scrub', 'A menu timeline: scrubbing', 50],
  ['timeline_build', 'A scene timeline: building', 5000],
  ['timeline_play', 'A scene timeline: playing', 5000],
  ['timeline_scrub', 'A scene timeline: scrubbing', 5000],
];

/** Padded as the formatter would, so that recording leaves nothing to reformat. */
function table(headings, rows) {
  const widths = headings.map((heading, column) => Math.max(heading.length, ...rows.map((row) => row[column].length)));
  const line = (texts) => `| ${texts.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

function ratio_table(heading, loads, ratio_of, rows_by_runtime) {
  function cell(runtime, name, wanted_size) {
    const row = rows_by_runtime[runtime].find(({ load, size }) => load.name === name && size === wanted_size);
    const ratio = row && ratio_of(row.costs);
    return ratio ? `${ratio.toFixed(1)}x` : 'not recorded';
  }
  const lines = loads.map(([name, title, size = USUAL_SIZE]) => [
    title,
    ...Object.keys(RUNTIME_TITLES).map((runtime) => cell(runtime, name, size)),
  ]);
  return table([heading, ...Object.values(RUNTIME_TITLES)], lines);
}

/** From the recorded rows of each runtime. */
export function summary_markdown(rows_by_runtime) {
  return [
    ratio_table('Against the same calls in GSAP', PIECES, (costs) => costs.gsap_kill / costs.cotween, rows_by_runtime),
    ratio_table('Against the fastest peer', [...PIECES, ...OTHERS], peer_ratio, rows_by_runtime),
  ].join('\n\n');
}
