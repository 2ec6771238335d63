import { lerp_oklab } from 'cotween';
import { h } from '../shell/dom.js';
import type { Mote } from './script.js';
import { HEIGHT, WIDTH } from './shapes.js';

const STOPS = [
  [1, 0.76, 0.37],
  [1, 0.42, 0.45],
  [0.62, 0.5, 1],
  [0.3, 0.88, 0.78],
];

const RAMP = Array.from({ length: 96 }, (_, index) => {
  const stop = Math.floor(index / 32);
  return lerp_oklab(STOPS[stop], STOPS[stop + 1], (index % 32) / 32);
});

export const canvas = h('canvas', {
  width: WIDTH,
  height: HEIGHT,
  role: 'img',
  'aria-label': 'A galaxy of motes forms the word cotween',
});
const pen = canvas.getContext('2d')!;
const image = pen.createImageData(WIDTH, HEIGHT);
const night = new Uint8ClampedArray(image.data.length).map((_, index) => [13, 11, 24, 255][index % 4]);

/** Adds each mote's light to four pixels. A small swarm burns brighter. */
export function draw_motes(motes: Mote[]): void {
  const { data } = image;
  const light = Math.min(255, 24_000 / Math.sqrt(motes.length));
  data.set(night);
  for (let index = 0; index < motes.length; index++) {
    const { x, y } = motes[index];
    if (x < 0 || y < 0 || x >= WIDTH - 1 || y >= HEIGHT - 1) continue;
    const colour = RAMP[Math.floor((index / motes.length) * RAMP.length)];
    const corner = (y | 0) * WIDTH + (x | 0);
    for (let pixel = 0; pixel < 4; pixel++) {
      const at = (corner + (pixel & 1) + (pixel >> 1) * WIDTH) * 4;
      data[at] += colour[0] * light;
      data[at + 1] += colour[1] * light;
      data[at + 2] += colour[2] * light;
    }
  }
  pen.putImageData(image, 0, 0);
}
