import { lerp_oklab } from 'cotween';
import { at, oval, stroke, type Surface } from '../shell/canvas.js';
import { AMBER, CORAL, INK, TEAL, VIOLET } from '../shell/palette.js';

const COLOURS = [
  AMBER,
  lerp_oklab(AMBER, CORAL, 0.5),
  CORAL,
  lerp_oklab(CORAL, VIOLET, 0.5),
  VIOLET,
  lerp_oklab(VIOLET, TEAL, 0.5),
  TEAL,
];

export const balls = COLOURS.map((colour) => ({ colour, y: 0, squash: 0 }));

export function draw_hero(surface: Surface): void {
  const pen = surface.begin(480, 150);
  balls.forEach(({ colour, y, squash }, index) => {
    const x = 54 + index * 62;
    oval(pen, '#0008', x, 134, 20 - y / 8, 4);
    at(pen, x, 133 - y, () => {
      pen.scale(1 + squash, 1 - squash);
      oval(pen, colour, 0, -21, 21);
      for (const eye of [-4, 9]) oval(pen, INK, eye, -24, 2.2, 3.4);
      stroke(pen, INK, 1.8, 'M-1-16q3.5 3.5 7 0');
    });
  });
}
