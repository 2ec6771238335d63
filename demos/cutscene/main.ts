import type { Task } from 'cotween';
import { mount_inspector } from 'cotween/inspector';
import { WebGLRenderer } from 'pixi.js';
import { button, relabel, slider } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { Listing } from '../shell/listing.js';
import { demo_page, note, with_webgl } from '../shell/page.js';
import { dialogue } from './dialogue.js';
import { hint, tell } from './hint.js';
import { ambience } from './moves.js';
import { PauseMenu } from './pause_menu.js';
import { frame_scene, reset_scenery, world } from './scene.js';
import { autosave, load_last_visit, save_controls } from './save_controls.js';
import { root, scheduler } from './schedulers.js';
import { play_music, sound_button } from './sounds.js';
import { stored } from './storage.js';
import { Story } from './story.js';
import { time_controls } from './time_controls.js';
import patched_source from 'source:./patched.js';
import source from 'source:./script.js';
import './style.css';

const LOOKING_BACK = 'Paused while you look back. Press Resume to go on.';

const { stage, controls, column, side, listing, player } = demo_page('cutscene', source);

const renderer = new WebGLRenderer();
await with_webgl(stage, () => renderer.init({ background: '#141335', resolution: Math.min(devicePixelRatio, 2) }));
// The controls are all HTML, and a touch on the picture should scroll the page.
renderer.events.setTargetElement(null!);
renderer.canvas.role = 'img';
renderer.canvas.ariaLabel = 'A lighthouse keeper meets a sea serpent at dusk';

const menu = new PauseMenu(dialogue.element, resume, restart);
const patched_listing = new Listing('demos/cutscene/patched.ts', patched_source);
dialogue.on_again = restart;
dialogue.on_line = (text) => [listing, patched_listing].forEach((each) => each.mark(text));

// The still that is shown under reduced motion is not the visitor's progress.
const story = new Story(stored('is_patched') === 'true', (save) => player.playing && autosave(save));
let scenery: Task | undefined;
/** Whether it was Back that paused the story. */
let is_looking_back = false;

/** A new game, which may autosave over the last. */
function restart(): void {
  story.can_autosave = true;
  rewind();
}

function rewind(): void {
  menu.close();
  scheduler.paused = false;
  story.restart();
  scenery?.cancel();
  reset_scenery();
  scenery = scheduler.start(ambience);
}

// The inspector can pause too, so the page asks the scheduler and the task.
const is_paused = () => scheduler.paused || story.scene.task.state === 'paused';

function pause(): void {
  scheduler.paused = true;
  menu.open();
}

function resume(): void {
  menu.close();
  scheduler.paused = false;
  story.scene.task.resume();
}

function skip(): void {
  resume();
  if (dialogue.is_asking()) tell('A choice cannot be skipped. Pick an answer.');
  else if (story.scene.task.state !== 'running') tell('There is nothing left to skip.');
  else story.scene.task.skip();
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

// Under reduced motion the scene is a still. Play starts from the top, and other buttons go on from what is shown.
const play = button('Play', () => dialogue.element.focus({ preventScroll: true }));
play.className = 'primary start';

function leave_still(event: Event): void {
  const control = (event.composedPath()[0] as Element).closest('button, .speech');
  if (!control || control === saves.save) return;
  if (control !== play) player.keep_place();
  player.playing = true;
}

for (const area of [column, inspector]) area.addEventListener('click', leave_still, true);
// A hint is about the last thing that the visitor did.
for (const area of [stage, controls]) {
  area.addEventListener('click', ({ target }) => time.bar.contains(target as Node) || tell(''), true);
}
// Whoever answers, or asks for the next line, wants the story to go on.
dialogue.element.addEventListener('click', resume, true);

const pause_button = button('Pause', () => (is_paused() ? resume() : pause()), 'P');
pause_button.className = 'pause';

/** Shows where the story has gone. It does so at once, since no time passes while the bar is held. */
function on_move(): void {
  menu.hide();
  dialogue.finish_fade();
  player.keep_place();
  wait_while_looking_back();
  show_edition();
}

function show_edition(): void {
  const [shown, other] = story.is_patched ? [patched_listing, listing] : [listing, patched_listing];
  other.element.replaceWith(shown.element);
}

/** A line moves on by itself, so the story waits for as long as the visitor is looking back. */
function wait_while_looking_back(): void {
  if (story.scene.can_forward) {
    is_looking_back ||= !scheduler.paused;
    scheduler.paused = true;
    tell(LOOKING_BACK);
  } else if (is_looking_back) {
    is_looking_back = scheduler.paused = false;
    tell('');
  }
}

const time = time_controls(story, on_move);
const saves = save_controls(story, () => {
  resume();
  on_move();
});

stage.append(renderer.canvas, dialogue.element, play, menu.element, hint);
controls.append(time.element, pause_button, button('Skip', skip, 'S'), button('Restart', restart, 'R'));
controls.append(saves.save, saves.load, saves.patch, inspect, sound_button, speed.element);
column.append(
  note(
    'Patch swaps in a later edition of the story, with a new line, new labels and a new question. ',
    'Save, press Patch, and then Load: the old save finds its place, or says what it lost. ',
    'The page opens at its last autosave, and Restart begins a new game.',
  ),
);
side.prepend(inspector);
// The menu would hide what a step, a skip or a cancel does.
inspector.addEventListener('click', () => menu.close(), true);
// The inspector moves the story as the page's own controls do. Each move replaces the task.
for (const name of ['click', 'input']) {
  let before: Task;
  inspector.addEventListener(name, () => (before = story.scene.task), true);
  inspector.addEventListener(name, () => story.scene.task !== before && on_move());
}

rewind();
const has_returned = load_last_visit(story);
show_edition();

/** Brings the page into line with whatever the inspector has done. */
function draw_controls(): void {
  if (is_looking_back && !scheduler.paused) {
    is_looking_back = false;
    if (hint.textContent === LOOKING_BACK) tell('');
  }
  relabel(pause_button, is_paused() ? 'Resume' : 'Pause');
  speed.show(scheduler.speed);
  time.draw();
  menu.draw();
}

let drawn = '';
let drawn_task: Task | undefined;
player.run({
  still: has_returned ? 0 : 8.6,
  rewind: has_returned ? undefined : rewind,
  tick: (dt) => root.tick(time.is_held() ? 0 : dt),
  draw() {
    draw_controls();
    play_music();
    const { clientWidth: width, clientHeight: height } = renderer.canvas;
    const moment = `${width} ${height} ${scheduler.time} ${story.scene.time} ${story.scene.task.state}`;
    if (moment === drawn && story.scene.task === drawn_task) return;
    [drawn, drawn_task] = [moment, story.scene.task];
    if (width !== renderer.screen.width || height !== renderer.screen.height) renderer.resize(width, height);
    frame_scene(width, height);
    renderer.render(world);
  },
});
