import './theme.css';
import './page.css';
import { CATALOGUE, DEMO_NAMES, type DemoName } from './catalogue.js';
import { h } from './dom.js';
import { Listing } from './listing.js';
import { Player } from './player.js';
import { ignore_stray_presses } from './presses.js';

/** The bar at the top of every page. */
export function masthead(current?: DemoName | 'manual'): HTMLElement {
  const root = current ? '../' : './';
  const link = (folder: string, title: string, hash = '') =>
    h('a', { href: `${root}${folder}/${hash}`, 'aria-current': folder === current ? 'page' : 'false' }, title);
  const demos = DEMO_NAMES.map((name) => link(name, CATALOGUE[name].title));
  return h(
    'header',
    { class: 'masthead' },
    h('a', { class: 'brand', href: root }, 'cotween'),
    h('nav', { 'aria-label': 'Pages' }, ...demos, link('manual', 'Manual', '#manual')),
  );
}

/** Lays out a demo's page, and returns the places for the demo to fill. */
export function demo_page(name: DemoName, source: string) {
  const { title, host, summary } = CATALOGUE[name];
  const stage = h('div', { class: 'stage' });
  const controls = h('div', { class: 'controls' });
  const column = h('div', { class: 'column' }, stage, controls);
  const listing = new Listing(`demos/${name}/script.ts`, source);
  const side = h('div', { class: 'side' }, listing.element);
  ignore_stray_presses();
  document.title = `${title} · cotween`;
  document.body.append(
    masthead(name),
    h(
      'main',
      { class: name },
      h('div', { class: 'intro' }, h('p', { class: 'eyebrow' }, host), h('h1', {}, title), h('p', {}, summary)),
      h('div', { class: 'demo' }, column, side),
    ),
  );
  return { stage, controls, column, side, listing, player: new Player() };
}

/** A remark under the controls. */
export const note = (...children: (Node | string)[]) => h('p', { class: 'note' }, ...children);

/** Makes a WebGL renderer, or says on the stage why there is none. */
export async function with_webgl<T>(stage: HTMLElement, make: () => T | Promise<T>): Promise<T> {
  try {
    return await make();
  } catch (error) {
    stage.replaceChildren(h('p', { class: 'fault' }, 'This demo needs WebGL, which this browser could not start.'));
    throw error;
  }
}
