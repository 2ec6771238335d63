import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { draw_chart } from './chart.js';
import { results_markdown } from './markdown.js';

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

/** Writes a run's table into performance.md. A run in Node also draws performance.svg. */
export async function record(rows, runner, seed, directory) {
  await mkdir(directory, { recursive: true });
  const page_url = new URL('performance.md', directory);
  const page = existsSync(page_url) ? await readFile(page_url, 'utf8') : '# Performance\n';
  await writeFile(page_url, replace_section(page, runner.name, results_markdown(rows, runner, seed)));
  if (runner.name === 'node') await writeFile(new URL('performance.svg', directory), draw_chart(rows, runner));
}
