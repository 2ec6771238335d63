const COLUMNS = 6;
const CELL = { width: 150, height: 150 };
const PLOT = { left: 15, bottom: 104, width: 120, height: 72 };
const MARGIN = 10;
const SAMPLES = 120;

function plot([name, easing], place) {
  const x = MARGIN + (place % COLUMNS) * CELL.width + PLOT.left;
  const y = MARGIN + Math.floor(place / COLUMNS) * CELL.height + PLOT.bottom;
  const points = Array.from({ length: SAMPLES + 1 }, (_, index) => {
    const t = index / SAMPLES;
    return `${Math.round(t * PLOT.width)},${Math.round(-easing(t) * PLOT.height * 10) / 10}`;
  });
  return `<g transform="translate(${x} ${y})">
<rect y="${-PLOT.height}" width="${PLOT.width}" height="${PLOT.height}" fill="#242038"/>
<polyline points="${points.join(' ')}" fill="none" stroke="#5fe0c8" stroke-width="2" stroke-linejoin="round"/>
<text x="${PLOT.width / 2}" y="40">${name}</text>
</g>`;
}

/** An SVG of the named curves. Linear comes first and is drawn last, so that each row holds two whole families. */
export function draw_easings(curves) {
  const [linear, ...families] = Object.entries(curves);
  const plots = [...families, linear].map(plot);
  const width = COLUMNS * CELL.width + 2 * MARGIN;
  const height = Math.ceil(plots.length / COLUMNS) * CELL.height + 2 * MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<rect width="${width}" height="${height}" rx="12" fill="#12101c"/>
<g fill="#e8e4f4" font-family="monospace" font-size="12" text-anchor="middle">
${plots.join('\n')}
</g>
</svg>
`;
}
