import { SANS } from '../shell/palette.js';
import { seeded_random } from '../shell/random.js';

export const WIDTH = 960;
export const HEIGHT = 600;

const random = seeded_random(11);
const scatter = () => random() + random() + random() - 1.5;

/** A point of a tilted spiral, from its core at 0 to its rim at 1. */
export function in_galaxy(share: number) {
  const radius = 8 + share ** 1.1 * 400;
  const angle = Math.floor(random() * 3) * ((Math.PI * 2) / 3) + share ** 0.7 * 6.5 + scatter() * 0.38;
  const x = Math.cos(angle) * radius + scatter() * 22;
  const y = Math.sin(angle) * radius * 0.56 + scatter() * 16;
  return { x: WIDTH / 2 + x + y * 0.25, y: HEIGHT / 2 + y - x * 0.2 };
}

let inked: { x: number; y: number }[] | undefined;

/** The pixels of the word, from left to right. */
function trace_word() {
  const pen = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true })!;
  pen.font = `800 205px ${SANS}`;
  pen.textAlign = 'center';
  pen.fillText('cotween', WIDTH / 2, HEIGHT / 2 + 58, WIDTH - 80);
  const { data } = pen.getImageData(0, 0, WIDTH, HEIGHT);
  const points = [];
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < HEIGHT; y++) if (data[(y * WIDTH + x) * 4 + 3] > 127) points.push({ x, y });
  }
  return points;
}

/** A point of the word, from its left at 0 to its right at 1. */
export function in_word(share: number) {
  inked ??= trace_word();
  const { x, y } = inked[Math.floor((share * 0.99 + random() * 0.01) * inked.length)];
  return { x: x + scatter(), y: y + scatter() };
}
