import { EASING_FUNCTIONS, RepeatMode, Scheduler, Track, loop, wait, type Coroutine } from 'cotween';
import { Surface } from '../shell/canvas.js';
import { slider } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { demo_page } from '../shell/page.js';
import { AMBER, CORAL, PAPER, TEAL, VIOLET } from '../shell/palette.js';
import { draw_curve, draw_spring } from './plots.js';
import { play_four_times, pull, trace } from './script.js';
import source from 'source:./script.js';
import './style.css';

const { stage, controls, column, player } = demo_page('easings', source);
const scheduler = new Scheduler();
const painters: (() => void)[] = [];

function card(kind: string, name: string, paint: (surface: Surface) => void): HTMLElement {
  const surface = new Surface();
  painters.push(() => (surface.is_seen || !player.playing) && paint(surface));
  return h('figure', { class: kind }, h('figcaption', {}, name), surface.canvas);
}

const colour_of = (name: string) =>
  name.includes('_in_out_') ? TEAL : name.includes('_out_') ? AMBER : name.includes('_in_') ? CORAL : PAPER;

const [linear, ...curves] = Object.entries(EASING_FUNCTIONS).map(([name, easing]) => {
  const dot = { time: 0, value: 0 };
  scheduler.start(trace(dot, easing));
  return card('curve', name.replace('ease_', ''), (surface) => draw_curve(surface, easing, dot, colour_of(name)));
});

const modes = Object.values(RepeatMode).map((repeat_mode) => {
  const dot = { time: 0, value: 0 };
  const task = scheduler.start(play_four_times(dot, repeat_mode));
  // A track is the same motion as a pure function of time, which is what a plot needs.
  const track = new Track(0, repeat_mode === 'incremental' ? 0.25 : 1, 1, {
    easing: 'bounce.out',
    repeat: 4,
    repeat_mode,
  });
  return card('mode', repeat_mode, (surface) => {
    dot.time = Math.min((task.time % 4.4) / 4, 1);
    draw_curve(surface, (time) => track.at(time * 4), dot, VIOLET);
  });
});

const weight = { time: 0, value: 0.3 };
let bounce = 0.6;
let target = 0.3;

function aim(at: number): void {
  target = at;
  target_slider.show(at);
  scheduler.start(pull(weight, target, bounce), { owner: weight, key: 'pull' });
}

function aim_by_hand(at: number): void {
  autoplay.cancel();
  player.playing = true;
  aim(Math.min(Math.max(at, 0.2), 0.8));
}

/** Sends the weight to the other side, with a change of mind now and then. */
function* swing(index: number): Coroutine {
  const [left, right] = index % 4 < 2 ? [0.35, 0.75] : [0.3, 0.6];
  aim(target < 0.5 ? right : left);
  yield* wait(index % 4 === 1 ? 0.4 : 1.5);
}

/** A bounce can be seen only in motion, so the weight swings by itself again. */
function set_bounce(value: number): void {
  bounce = value;
  player.playing = true;
  if (autoplay.state !== 'running') autoplay = scheduler.start(loop(swing));
}

const format = (value: number) => value.toFixed(2);
const target_slider = slider('Target', {
  min: 0.2,
  max: 0.8,
  step: 0.05,
  value: target,
  format,
  on_input: aim_by_hand,
});
const bounce_slider = slider('Bounce', {
  min: 0,
  max: 0.9,
  step: 0.05,
  value: bounce,
  format,
  on_input: set_bounce,
});

let autoplay = scheduler.start(loop(swing));

const spring_card = card('spring', 'spring: point at it', (surface) => draw_spring(surface, weight.value, target));
for (const name of ['pointerdown', 'pointermove'] as const) {
  spring_card.addEventListener(name, ({ offsetX }) => player.playing && aim_by_hand(offsetX / spring_card.clientWidth));
}

stage.append(linear, spring_card, ...modes, ...curves);
controls.append(player.button, target_slider.element, bounce_slider.element);
column.prepend(controls);

player.run({
  still: 1,
  tick: (dt) => scheduler.tick(dt),
  draw: () => painters.forEach((paint) => paint()),
});
