import { highlight } from 'sugar-high';
import { h } from './dom.js';
import { reduced_motion } from './player.js';

/** A script's source, highlighted, from below its imports. */
export class Listing {
  readonly element: HTMLElement;
  private readonly pre = h('pre', { tabindex: 0, role: 'region', 'aria-label': 'Source code' });
  private readonly lines: HTMLElement[];

  constructor(path: string, source: string) {
    const code = h('code');
    // The highlighter escapes the text that it is given.
    code.innerHTML = highlight(source.replace(/^import [^;]+;/gm, '').trim(), { lang: 'typescript' });
    this.lines = [...code.querySelectorAll<HTMLElement>('.sh__line')];
    for (const line of this.lines) line.style.setProperty('--indent', `${/^ */.exec(line.textContent)![0].length}ch`);
    this.pre.append(code);
    this.element = h('figure', { class: 'listing' }, h('figcaption', {}, path), this.pre);
  }

  /** Lights up the first line that contains `text`, and brings it into view unless the visitor is reading. */
  mark(text?: string): void {
    const found = text ? this.lines.find((line) => line.textContent.includes(text)) : undefined;
    for (const line of this.lines) line.classList.toggle('marked', line === found);
    if (!found || this.pre.matches(':hover, :focus')) return;
    const offset = found.offsetTop - this.pre.scrollTop;
    if (offset > 0 && offset < this.pre.clientHeight * 0.75) return;
    this.pre.scrollTo({ top: found.offsetTop - 80, behavior: reduced_motion.matches ? 'instant' : 'smooth' });
  }
}
