import { Scheduler, type Coroutine, type Task } from 'cotween';
import { mount_inspector } from 'cotween/inspector';
import { WebGLRenderer } from 'pixi.js';
import { button, slider } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { demo_page, with_webgl } from '../shell/page.js';
import { dialogue } from './dialogue.js';
import { ambience } from './moves.js';
import { PauseMenu } from './pause_menu.js';
import { frame_scene, reset_scene, world } from './scene.js';
import { the_last_light } from './script.js';
import source from 'source:./script.js';
import './style.css';

const { stage, controls, column, listing, player } = demo_page('cutscene', source);
const scheduler = new Scheduler();

const renderer = new WebGLRenderer();
await with_webgl(stage, () => renderer.init({ background: '#141335', resolution: Math.min(devicePixelRatio, 2) }));
// The controls are all HTML, and a touch on the picture should scroll the page.
renderer.events.setTargetElement(null!);
renderer.canvas.role = 'img';
renderer.canvas.ariaLabel = 'A lighthouse keeper meets a sea serpent at dusk';

const ending_title = h('h2');
const again = button('Play again', restart);
const ending = h(
  'div',
  { class: 'ending', role: 'status', hidden: '' },
  h('div', {}, h('p', { class: 'eyebrow' }, 'The end'), ending_title),
  again,
);
const menu = new PauseMenu(scheduler, dialogue.element, restart);
dialogue.element.append(ending);
dialogue.on_cue = (text) => listing.mark(text);

function* cutscene(): Coroutine {
  ending.hidden = true;
  reset_scene();
  ending_title.textContent = yield* the_last_light();
  ending.hidden = false;
}

let story: Task;

function restart(): void {
  menu.close();
  scheduler.paused = false;
  story = scheduler.start(cutscene, { owner: world, key: 'story' });
}

const inspector = h('section', { class: 'inspector', 'aria-label': 'Inspector', hidden: '' });
let unmount: (() => void) | undefined;
const inspect = button('Inspect', toggle_inspector, 'I');
inspect.ariaPressed = 'false';

function toggle_inspector(): void {
  unmount?.();
  unmount = unmount ? undefined : mount_inspector(scheduler, inspector);
  inspector.hidden = !unmount;
  inspect.ariaPressed = String(!!unmount);
}

const speed = slider('Speed', {
  min: 0.25,
  max: 4,
  step: 0.25,
  value: 1,
  format: (value) => `${value.toFixed(2)}×`,
  on_input: (value) => (scheduler.speed = value),
});

// Under reduced motion the scene is a still, until Play or any other control is pressed.
const play = button('Play', () => {});
play.className = 'primary start';
for (const area of [stage, controls]) area.addEventListener('click', () => (player.playing = true));

stage.append(renderer.canvas, dialogue.element, play, menu.element);
controls.append(
  button('Pause', () => menu.toggle(), 'P'),
  button('Skip', () => story.skip(), 'S'),
  button('Restart', restart, 'R'),
  inspect,
  speed.element,
);
column.append(inspector);

restart();
scheduler.start(ambience);

let drawn = '';
player.run({
  still: 8.6,
  tick(dt) {
    scheduler.tick(dt);
    menu.scheduler.tick(dt);
  },
  draw() {
    menu.draw();
    const { clientWidth: width, clientHeight: height } = renderer.canvas;
    const moment = `${width} ${height} ${scheduler.time} ${story.time} ${story.state}`;
    if (moment === drawn) return;
    drawn = moment;
    if (width !== renderer.screen.width || height !== renderer.screen.height) renderer.resize(width, height);
    frame_scene(width, height);
    renderer.render(world);
  },
});
