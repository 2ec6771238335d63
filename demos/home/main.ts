import { Scheduler, loop, tween } from 'cotween';
import { Surface } from '../shell/canvas.js';
import { CATALOGUE, DEMO_NAMES } from '../shell/catalogue.js';
import { h } from '../shell/dom.js';
import { Listing } from '../shell/listing.js';
import { masthead } from '../shell/page.js';
import { Player } from '../shell/player.js';
import { draw_hero } from './hero.js';
import { PREVIEWS } from './previews.js';
import { hop } from './script.js';
import source from 'source:./script.js';
import './style.css';

const scheduler = new Scheduler();
const player = new Player();
const cycle = { phase: 0 };
const stage = new Surface('Seven balls hop in a wave');
const listing = new Listing('demos/home/script.ts', source);
listing.element.prepend(stage.canvas);

const cards = DEMO_NAMES.map((name) => {
  const { title, host, summary } = CATALOGUE[name];
  const surface = new Surface();
  const words = h('div', {}, h('p', { class: 'eyebrow' }, host), h('h2', {}, title), h('p', {}, summary));
  return { name, surface, element: h('a', { class: 'card', href: `${name}/` }, surface.canvas, words) };
});

const pitch = h(
  'div',
  {},
  h('p', { class: 'eyebrow' }, 'Coroutine animation for TypeScript games'),
  h('h1', {}, 'Write motion in ', h('em', {}, 'the order it happens.')),
  h(
    'p',
    { class: 'lede' },
    'Tweens, cutscenes and timelines as plain generator functions. They move the objects of any engine, and tell the same story at every frame rate.',
  ),
  h(
    'div',
    { class: 'actions' },
    h('a', { class: 'action primary', href: 'cutscene/' }, 'Watch the cutscene'),
    h('a', { class: 'action', href: 'manual/#install' }, 'Install'),
    h('a', { class: 'action', href: 'manual/#manual' }, 'Read the manual'),
    player.button,
  ),
);

document.title = 'cotween: coroutine animation for games';
document.body.append(
  masthead(),
  h(
    'main',
    {},
    h('section', { class: 'hero' }, pitch, listing.element),
    h('section', { class: 'cards', 'aria-label': 'Gallery' }, ...cards.map((card) => card.element)),
  ),
);

scheduler.start(loop(hop));
scheduler.start(tween(cycle, 'phase', 1, 3.5, { repeat: Infinity }));

player.run({
  still: 0.8,
  tick: (dt) => scheduler.tick(dt),
  draw() {
    draw_hero(stage);
    for (const { name, surface } of cards) if (surface.is_seen || !player.playing) PREVIEWS[name](surface, cycle.phase);
  },
});
