import { Scheduler, wait, type Coroutine } from 'cotween';
import { WebGLRenderer } from 'three';
import { button, slider } from '../shell/controls.js';
import { demo_page, with_webgl } from '../shell/page.js';
import { camera, scene } from './scene.js';
import { timeline } from './script.js';
import source from 'source:./script.js';
import './style.css';

const { stage, controls, column, listing, player } = demo_page('timeline', source);
const scheduler = new Scheduler();

const renderer = await with_webgl(stage, () => new WebGLRenderer({ antialias: true, alpha: true }));
const canvas = renderer.domElement;
canvas.role = 'img';
canvas.ariaLabel = 'A paper plane circles a floating island';
renderer.setPixelRatio(Math.min(devicePixelRatio, 2));

function* there_and_back(): Coroutine {
  for (;;) {
    yield* timeline.play();
    yield* wait(0.8);
    timeline.reverse();
  }
}

const play = () => scheduler.start(there_and_back, { owner: timeline, key: 'play' });

function seek(to: number | string): void {
  player.keep_place();
  timeline.seek(to);
  play();
}

function play_from(place: number | string): void {
  if (timeline.reversed) timeline.reverse();
  seek(place);
  player.playing = true;
}

function reverse(): void {
  player.keep_place();
  timeline.reverse();
  player.playing = true;
  play();
}

const scrubber = slider('Time', {
  min: 0,
  max: timeline.length,
  step: 0.05,
  value: 0,
  format: (seconds) => `${seconds.toFixed(2)} s`,
  on_input(seconds) {
    player.playing = false;
    seek(seconds);
  },
});

const labels = ['fly', 'turn', 'bloom', 'idle'].map((label, index) => {
  const jump = () => {
    play_from(label);
    listing.mark(`.label('${label}')`);
  };
  return button(label, jump, String(index + 1));
});

stage.append(canvas);
column.insertBefore(scrubber.element, controls);
controls.append(player.button, button('Reverse', reverse, 'R'), ...labels);
play();

let drawn_size = '';
let drawn_time = NaN;
player.run({
  still: 4.6,
  rewind: () => play_from(0),
  tick: (dt) => scheduler.tick(dt),
  draw() {
    const { clientWidth: width, clientHeight: height } = canvas;
    const size = `${width} ${height}`;
    if (size === drawn_size && timeline.time === drawn_time) return;
    if (size !== drawn_size) {
      renderer.setSize(width, height, false);
      camera.aspect = width / height;
      camera.zoom = Math.min(1.1, camera.aspect * 0.9);
      camera.updateProjectionMatrix();
    }
    drawn_size = size;
    drawn_time = timeline.time;
    scrubber.show(timeline.time);
    camera.lookAt(0, 0.5, 0);
    renderer.render(scene, camera);
  },
});
