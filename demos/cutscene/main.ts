import type { Coroutine, Task } from 'cotween';
import { mount_inspector } from 'cotween/inspector';
import { record, type Scene } from 'cotween/replay';
import { WebGLRenderer } from 'pixi.js';
import { button, relabel, slider } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { demo_page, with_webgl } from '../shell/page.js';
import { dialogue, hide_ending, show_ending } from './dialogue.js';
import { ambience } from './moves.js';
import { PauseMenu } from './pause_menu.js';
import { frame_scene, reset_scene, reset_scenery, world } from './scene.js';
import { save_controls } from './save_controls.js';
import { root, scheduler } from './schedulers.js';
import { the_last_light } from './script.js';
import { sound_button } from './sounds.js';
import source from 'source:./script.js';
import './style.css';

const { stage, controls, column, side, listing, player } = demo_page('cutscene', source);

const renderer = new WebGLRenderer();
await with_webgl(stage, () => renderer.init({ background: '#141335', resolution: Math.min(devicePixelRatio, 2) }));
// The controls are all HTML, and a touch on the picture should scroll the page.
renderer.events.setTargetElement(null!);
renderer.canvas.role = 'img';
renderer.canvas.ariaLabel = 'A lighthouse keeper meets a sea serpent at dusk';

const menu = new PauseMenu(dialogue.element, resume, restart);
const hint = h('p', { class: 'hint', role: 'status' });
dialogue.on_again = restart;
dialogue.on_line = (text) => {
  listing.mark(text);
  hint.textContent = '';
};

function* cutscene(): Coroutine {
  show_ending(yield* the_last_light());
}

let story: Scene;
let scenery: Task | undefined;

/** Runs before each run of the script: at the start, and for each load, seek and Back. */
function setup(): void {
  hide_ending();
  reset_scene();
}

/** Starts the story afresh, or from a save. */
function start(from?: string): void {
  menu.close();
  scheduler.paused = false;
  story?.task.cancel();
  story = record(scheduler, cutscene, { setup, version: 1, from });
}

function restart(): void {
  start();
  scenery?.cancel();
  reset_scenery();
  scenery = scheduler.start(ambience);
}

/** A save that cannot be loaded leaves the story where it was. */
function load(save: string): void {
  const before = JSON.stringify(story.save());
  try {
    start(save);
  } catch (error) {
    start(before);
    throw error;
  }
}

// The inspector can pause too, so the page keeps no flag of its own.
const is_paused = () => scheduler.paused || story.task.state === 'paused';

function pause(): void {
  scheduler.paused = true;
  menu.open();
}

function resume(): void {
  menu.close();
  scheduler.paused = false;
  story.task.resume();
}

function skip(): void {
  resume();
  if (dialogue.is_asking()) hint.textContent = 'A choice cannot be skipped. Pick an answer.';
  else if (story.task.state !== 'running') hint.textContent = 'There is nothing left to skip.';
  else story.task.skip();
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
  if (unmount) inspector.scrollIntoView({ block: 'nearest' });
}

const speed = slider('Speed', {
  min: 0.1,
  max: 4,
  step: 0.05,
  value: 1,
  format: (value) => `${value.toFixed(2)}×`,
  on_input: (value) => (scheduler.speed = value),
});

// Under reduced motion the scene is a still, until Play or any other control is pressed.
const play = button('Play', () => dialogue.element.focus({ preventScroll: true }));
play.className = 'primary start';
for (const area of [column, inspector]) {
  area.addEventListener('click', ({ target }) => (player.playing ||= !saves.scrub_bar.contains(target as Node)), true);
}
// Whoever answers, or asks for the next line, wants the story to go on.
dialogue.element.addEventListener('click', resume, true);

const pause_button = button('Pause', () => (is_paused() ? resume() : pause()), 'P');
pause_button.className = 'pause';

const saves = save_controls({
  story: () => story,
  load,
  tell: (text) => (hint.textContent = text),
  // The menu would hide where the story has gone.
  on_move() {
    menu.close();
    player.keep_place();
  },
});

stage.append(renderer.canvas, dialogue.element, hint, play, menu.element);
controls.append(pause_button, button('Skip', skip, 'S'), button('Restart', restart, 'R'), inspect, sound_button);
controls.append(...saves.buttons, saves.scrub_bar, speed.element);
side.prepend(inspector);
// The menu would hide what a step, a skip or a cancel does.
inspector.addEventListener('click', () => menu.close(), true);
restart();

/** Brings the page into line with whatever the inspector has done. */
function draw_controls(): void {
  relabel(pause_button, is_paused() ? 'Resume' : 'Pause');
  speed.show(scheduler.speed);
  saves.draw();
  menu.draw();
}

let drawn = '';
let drawn_task: Task | undefined;
player.run({
  still: 8.6,
  rewind: restart,
  tick: (dt) => root.tick(saves.is_scrubbing() ? 0 : dt),
  draw() {
    draw_controls();
    const { clientWidth: width, clientHeight: height } = renderer.canvas;
    const moment = `${width} ${height} ${scheduler.time} ${story.time} ${story.task.state}`;
    if (moment === drawn && story.task === drawn_task) return;
    [drawn, drawn_task] = [moment, story.task];
    if (width !== renderer.screen.width || height !== renderer.screen.height) renderer.resize(width, height);
    frame_scene(width, height);
    renderer.render(world);
  },
});
