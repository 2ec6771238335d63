import { Scheduler } from 'cotween';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { demo_page, note } from '../shell/page.js';
import { SANS } from '../shell/palette.js';
import { canvas, draw_motes } from './draw.js';
import { Meter } from './meter.js';
import { release_swarm, type Mote } from './script.js';
import source from 'source:./script.js';
import './style.css';

const { stage, controls, column, player } = demo_page('swarm', source);
const scheduler = new Scheduler();
const meter = new Meter();
let motes: Mote[] = [];

const SIZES = [1000, 10_000, 50_000, 100_000];
const buttons = SIZES.map((size, index) => button(size.toLocaleString('en'), () => resize(size), String(index + 1)));

function resize(tweens: number): void {
  scheduler.cancel_all();
  motes = release_swarm(scheduler, tweens / 2);
  // Past the last delay, so that every measured tick moves every tween.
  scheduler.tick(0.6);
  meter.clear();
  buttons.forEach((element, index) => (element.ariaPressed = String(SIZES[index] === tweens)));
}

stage.append(canvas, meter.element);
controls.append(...buttons, player.button);
column.append(
  note('The cost is that of ', h('code', {}, 'scheduler.tick'), ' alone, without drawing, over the last 60 frames.'),
);

await document.fonts.load(`800 1em ${SANS}`);
resize(50_000);

player.run({
  still: 0,
  tick: (dt) => meter.measure(() => scheduler.tick(dt)),
  draw() {
    draw_motes(motes);
    meter.draw(scheduler.size);
  },
});
