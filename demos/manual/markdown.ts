import { marked } from 'marked';
import { highlight } from 'sugar-high';
import { h } from '../shell/dom.js';

const ROOT = new URL('./', location.href).href;

/** The id that Markdown hosts give a heading. */
const slug = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

/** Where a link to a file of the repository leads in the gallery. */
function in_gallery(url: string): string {
  if (!url.startsWith(ROOT)) return url;
  const path = url.slice(ROOT.length);
  const [, demo] = /^demos\/(\w+)\//.exec(path) ?? [];
  if (demo) return `../${demo}/`;
  return /\.md(#|$)/.test(path) ? `?page=${path}` : url;
}

/** Renders one of the repository's own Markdown files, which was fetched from `url`. */
export function render_page(markdown: string, url: string): HTMLElement {
  // Nothing in a template is loaded, so an image is not asked for before its address is right.
  const template = h('template');
  template.innerHTML = marked.parse(markdown, { async: false });
  const { content } = template;
  for (const image of content.querySelectorAll('img')) image.src = new URL(image.getAttribute('src')!, url).href;
  for (const link of content.querySelectorAll('a'))
    link.href = in_gallery(new URL(link.getAttribute('href')!, url).href);
  for (const heading of content.querySelectorAll('h1, h2, h3, h4')) heading.id = slug(heading.textContent);
  for (const code of content.querySelectorAll('.language-ts, .language-js')) {
    code.innerHTML = highlight(code.textContent.trimEnd(), { lang: 'typescript' });
  }
  return h('article', {}, content);
}
