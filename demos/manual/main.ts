import { h } from '../shell/dom.js';
import { masthead } from '../shell/page.js';
import { render_page } from './markdown.js';
import { keep_place } from './place.js';
import { fit_tables } from './tables.js';
import './style.css';

const path = new URLSearchParams(location.search).get('page') ?? 'README.md';
const response = /^(README|docs(\/[\w-]+)+)\.md$/.test(path) ? await fetch(path) : undefined;
const article = response?.ok
  ? render_page(await response.text(), response.url)
  : h('article', {}, h('h1', {}, 'No such page'), h('p', {}, h('a', { href: './#manual' }, 'See the contents')));

document.title = `${article.querySelector('h1')?.textContent ?? 'Manual'} · cotween`;
document.body.append(masthead('manual'), h('main', { class: 'manual' }, article));

// The README gives the commands to install under no heading, so their paragraph is made the link's target.
const commands = [...article.querySelectorAll('pre')].find((pre) => pre.textContent.startsWith('npm install'));
if (!document.getElementById('install')) commands?.previousElementSibling?.setAttribute('id', 'install');

// Fonts and images change the layout.
await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
fit_tables(article);
keep_place(article);
document.body.dataset.ready = 'true';
