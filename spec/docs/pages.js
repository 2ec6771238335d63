import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const read = (path) => readFileSync(join(root, path), 'utf8');

/** The manual's pages, as paths from the root. */
export const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const FENCED = /^```(\w*)\n([^]*?)^```$/gm;

/** A line of an example that states its result: the expression, then the value. */
export const STATED = /console\.log\((.*)\); \/\/ => (.*)/g;

/** A page's TypeScript and JavaScript blocks, each with the line that its code starts on, and a name for its file. */
export function examples_of(page) {
  const text = read(page);
  return [...text.matchAll(FENCED)]
    .filter(([, language]) => ['js', 'ts', 'tsx'].includes(language))
    .map(({ index, 1: language, 2: code }) => {
      const line = text.slice(0, index).split('\n').length + 1;
      return { page, line, code, file: `${basename(page)}.${line}.${language === 'tsx' ? 'tsx' : 'ts'}` };
    });
}

export const prose_of = (page) => read(page).replace(FENCED, '');
