import { goals_at, peer_ratio } from '../goals.js';
import { format_ratio, format_size, verdict } from './cells.js';

const HEADLINE_SIZE = 10_000;
const WIDTH = 810;
const LEFT = 300;
const RIGHT = 70;
const TOP = 84;
const ROW_HEIGHT = 24;

// The chart brings its own background, since a page's theme need not be the one that the browser reports.
const STYLE = `
    svg { --paper: #fff; --ink: #1f2328; --faint: #59636e; --met: #2f7fd6; --short: #d9822b; }
    @media (prefers-color-scheme: dark) { svg { --paper: #0d1117; --ink: #e6edf3; --faint: #9198a1; } }
    text { font: 13px system-ui, sans-serif; fill: var(--ink); }
    .paper { fill: var(--paper); }
    .title { font-size: 16px; font-weight: 600; }
    .faint { fill: var(--faint); }
    .bar { fill: var(--met); }
    .short { fill: var(--short); }
    .level { stroke: var(--faint); stroke-dasharray: 3 3; }
    .goal { stroke: var(--ink); stroke-width: 2; }`;

const goal_ratio = ({ load, size }) => goals_at(load, size).find((goal) => goal.times)?.times ?? 0;

/** Each load's row at the size of its first goal, for the loads that have a goal and a ratio. */
function headline_rows(rows) {
  return rows.filter(
    ({ load, size, costs }) => size === Number(Object.keys(load.goals)[0]) && size > 1 && peer_ratio(costs) >= 0,
  );
}

/** A bar chart of how many times better cotween did than the best peer. */
export function draw_chart(all_rows, runner) {
  const rows = headline_rows(all_rows);
  // One huge ratio would flatten the rest, so bars stop at the edge and the label tells the truth.
  const largest = Math.min(12, Math.max(...rows.flatMap((row) => [peer_ratio(row.costs), goal_ratio(row)])));
  const x = (ratio) => Math.round(LEFT + (Math.min(ratio, largest) / largest) * (WIDTH - LEFT - RIGHT));
  const bottom = TOP + rows.length * ROW_HEIGHT;

  const bars = rows.flatMap((row, index) => {
    const y = TOP + index * ROW_HEIGHT;
    const ratio = peer_ratio(row.costs);
    const goal = goal_ratio(row);
    const label = row.size === HEADLINE_SIZE ? row.load.title : `${row.load.title} (${format_size(row.size)})`;
    const style = verdict(row) === 'short' ? 'short' : 'bar';
    return [
      `<text x="${LEFT - 10}" y="${y + 16}" text-anchor="end">${label}</text>`,
      `<rect class="${style}" x="${LEFT}" y="${y + 4}" width="${x(ratio) - LEFT}" height="16" rx="2"/>`,
      ...(goal > 1 ? [`<path class="goal" d="M${x(goal)} ${y + 2}v20"/>`] : []),
      `<text x="${x(Math.max(ratio, goal, 1)) + 8}" y="${y + 16}">${format_ratio(row)}</text>`,
    ];
  });

  const title = 'cotween against the best of GSAP, anime.js and tween.js';
  const key = `${format_size(HEADLINE_SIZE)} animations, ${runner.title}. Longer is better. A tick marks the goal; orange is short of a goal.`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" viewBox="0 0 ${WIDTH} ${bottom + 16}" role="img">
  <title>${title}</title>
  <style>${STYLE}
  </style>
  <rect class="paper" width="100%" height="100%" rx="6"/>
  <text class="title" x="16" y="28">${title}</text>
  <text class="faint" x="16" y="48">${key}</text>
  <text class="faint" x="${x(1)}" y="${TOP - 10}" text-anchor="middle">best peer</text>
  ${bars.join('\n  ')}
  <path class="level" d="M${x(1)} ${TOP - 4}V${bottom + 4}"/>
</svg>
`;
}
