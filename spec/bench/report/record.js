import { readFileSync, writeFileSync } from 'node:fs';
import { LOADS } from '../loads/index.js';
import { RUNTIMES } from '../runtimes.js';
import { save_figures, saved_figures } from './figures.js';
import { summary_markdown } from './markdown.js';
import { machine, versions } from './setting.js';

const PAGE = new URL('../../../docs/performance.md', import.meta.url);

const SUMMARY = /(?<=<!-- bench:summary:start -->)[^]*(?=<!-- bench:summary:end -->)/;

/** Redraws the tables of docs/performance.md from the saved figures. */
function redraw() {
  const rows_by_runtime = Object.fromEntries(RUNTIMES.map((runtime) => [runtime, saved_figures(runtime)]));
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(SUMMARY, `\n\n${summary_markdown(rows_by_runtime)}\n\n`));
}

/** Records a run. The loads that it did not measure keep their figures. */
export function record(rows, { name, title }, seed) {
  const setting = `${title}, seed ${seed}, on ${machine()}. ${versions().join(', ')}.`;
  const measured = new Set(rows.map(({ load }) => load));
  const kept = saved_figures(name).filter(({ load }) => !measured.has(load));
  const all = [...kept, ...rows.map((row) => ({ ...row, setting }))];
  save_figures(
    name,
    LOADS.flatMap((load) => all.filter((row) => row.load === load)),
  );
  redraw();
}
