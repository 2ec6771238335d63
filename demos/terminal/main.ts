import { Scheduler, loop, wait, type Coroutine } from 'cotween';
import { h } from '../shell/dom.js';
import { demo_page, note } from '../shell/page.js';
import { render, reset_scene } from './scene.js';
import { landing } from './script.js';
import source from 'source:./script.js';
import './style.css';

const { stage, controls, column, player } = demo_page('terminal', source);
const screen = h('pre', { role: 'img', 'aria-label': 'A lander, drawn in text, touches down on a moon' });
const scheduler = new Scheduler();

stage.append(h('p', { class: 'prompt' }, '$ npm run demo:terminal'), screen);
controls.append(player.button);
column.append(note('This page prints the same frames that the command draws in your terminal.'));

function* land(): Coroutine {
  reset_scene();
  yield* landing();
  yield* wait(2);
}

const restart = () => scheduler.start(loop(land), { owner: screen, key: 'land' });
restart();

player.run({
  still: 8,
  rewind: restart,
  tick: (dt) => scheduler.tick(dt),
  draw() {
    const rows = render().map((row) => row.map(({ text, colour }) => h('span', { style: `color: ${colour}` }, text)));
    screen.replaceChildren(...rows.flatMap((spans) => [...spans, '\n']));
  },
});
