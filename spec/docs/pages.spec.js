import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as cotween from 'cotween';
import { expect, it } from 'vitest';
import { draw_easings } from './easing_plots.js';
import { pages, prose_of, read, root } from './pages.js';

const links_of = (page) =>
  [...prose_of(page).matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link).filter((link) => !/^\w+:/.test(link));

/** The anchors that GitHub gives to a page's headings. */
const anchors_of = (page) =>
  [...prose_of(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(link, page) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(root, target)) && (!anchor || anchors_of(target).includes(anchor));
}

it.each(pages)('the relative links of %s resolve', (page) => {
  expect(links_of(page).filter((link) => !resolves(link, page))).toEqual([]);
});

it('the README links to every page', () => {
  expect(['README.md', ...links_of('README.md')]).toEqual(expect.arrayContaining(pages));
});

it('easings.svg is current (node spec/docs/draw_easings.js redraws it)', () => {
  expect(read('docs/easings.svg') === draw_easings(cotween.EASING_FUNCTIONS)).toBe(true);
});
