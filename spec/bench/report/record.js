import { readFileSync, writeFileSync } from 'node:fs';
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

/** Writes a run into its runtime's section of docs/performance.md, and redraws the opening table. */
export function record(rows, { name, title }, seed) {
  save_figures(name, rows);
  const summary = summary_markdown(Object.fromEntries(RUNTIMES.map((runtime) => [runtime, saved_figures(runtime)])));
  const detail = detail_markdown({ title, seed, machine: machine(), versions: versions().join(', '), rows });
  const page = replace_section(readFileSync(PAGE, 'utf8'), 'summary', summary);
  writeFileSync(PAGE, replace_section(page, name, detail));
}
