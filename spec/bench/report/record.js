import { readFileSync, writeFileSync } from 'node:fs';
import { LOADS } from '../loads/index.js';
import { RUNTIMES } from '../runtimes.js';
import { save_figures, saved_figures } from './figures.js';
import { detail_markdown, summary_markdown } from './markdown.js';
import { machine, versions } from './setting.js';

const PAGE = new URL('../../../docs/performance.md', import.meta.url);

/** Puts `content` between the page's marker comments for `name`, which are added at its end if it has none. */
function replace_section(page, name, content) {
  const opening = `<!-- bench:${name}:start -->`;
  const closing = `<!-- bench:${name}:end -->`;
  const section = `${opening}\n\n${content}\n\n${closing}`;
  const start = page.indexOf(opening);
  const end = page.indexOf(closing, start);
  if (start < 0 || end < 0) return `${page.trimEnd()}\n\n${section}\n`;
  return page.slice(0, start) + section + page.slice(end + closing.length);
}

/** Redraws a runtime's section of docs/performance.md, and the opening table, from the saved figures. */
function redraw(name) {
  const rows_by_runtime = Object.fromEntries(RUNTIMES.map((runtime) => [runtime, saved_figures(runtime)]));
  const page = replace_section(readFileSync(PAGE, 'utf8'), 'summary', summary_markdown(rows_by_runtime));
  writeFileSync(PAGE, replace_section(page, name, detail_markdown(rows_by_runtime[name])));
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
  redraw(name);
}
