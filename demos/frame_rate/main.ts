import { Scheduler, loop, until, wait, type Coroutine } from 'cotween';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { demo_page } from '../shell/page.js';
import { AMBER, CORAL, TEAL } from '../shell/palette.js';
import { Lane } from './lane.js';
import source from 'source:./script.js';
import './style.css';

const { stage, controls, player } = demo_page('frame_rate', source);
const lanes = [new Lane(5, CORAL), new Lane(30, AMBER), new Lane(144, TEAL)];
const verdict = h('p', { class: 'verdict' });
const director = new Scheduler();

function* compare(): Coroutine {
  for (const lane of lanes) lane.restart();
  verdict.textContent = 'Each dot is one tick. Each line is an event and its time.';
  verdict.dataset.result = 'pending';
  yield* until(() => lanes.every((lane) => lane.finished));
  const is_same = lanes.every((lane) => lane.log === lanes[0].log);
  verdict.textContent = is_same ? 'The three logs are identical.' : 'The logs differ.';
  verdict.dataset.result = is_same ? 'same' : 'different';
  yield* wait(4);
}

const restart = () => director.start(loop(compare), { owner: lanes, key: 'compare' });

function run_again(): void {
  player.playing = true;
  restart();
}

stage.append(...lanes.map((lane) => lane.element), verdict);
controls.append(player.button, button('Run again', run_again, 'R'));
restart();

player.run({
  still: 3.5,
  rewind: restart,
  tick(dt) {
    for (const lane of lanes) lane.advance(dt);
    director.tick(dt);
  },
  draw: () => lanes.forEach((lane) => lane.draw()),
});
