import type { Easing } from 'cotween';
import { oval, stroke, type Surface } from '../shell/canvas.js';
import { LINE, PAPER, VIOLET } from '../shell/palette.js';
import type { Dot } from './script.js';

/** Maps time and value into a box of this size, with room to overshoot. */
export function plotter(width: number, height: number) {
  const x = (time: number) => 12 + time * (width - 24);
  const y = (value: number) => height * (0.76 - value * 0.52);
  const graph = (value: (time: number) => number, until = 1, samples = 90) => {
    const path = new Path2D();
    for (let i = 0; i <= samples; i++) path.lineTo(x((i / samples) * until), y(value((i / samples) * until)));
    return path;
  };
  return { x, y, graph, rails: `M${x(0)} ${y(0)}H${x(1)}M${x(0)} ${y(1)}H${x(1)}` };
}

/** A whole curve, faintly, with the part that the dot has travelled in colour. */
export function draw_curve(surface: Surface, curve: Easing, { time, value }: Dot, colour: string): void {
  const pen = surface.begin();
  const { x, y, graph, rails } = plotter(surface.width, surface.height);
  const samples = Math.round(surface.width);
  stroke(pen, LINE, 1, rails);
  stroke(pen, `${colour}55`, 1.5, graph(curve, 1, samples));
  stroke(pen, colour, 2, graph(curve, time, samples));
  oval(pen, PAPER, x(time), y(value), 4);
}

/** A coil from the left wall to the weight, and a ring where it is heading. */
export function draw_spring(surface: Surface, value: number, target: number): void {
  const pen = surface.begin();
  const middle = surface.height / 2;
  const end = value * surface.width;
  const coil = new Path2D();
  for (let i = 0; i <= 432; i++) {
    const angle = (i / 432) * Math.PI * 36;
    coil.lineTo(16 + ((end - 30) * i) / 432 + Math.sin(angle / 2) ** 2 * 16, middle + Math.sin(angle) * 11);
  }
  stroke(pen, '#5b5382', 1.5, coil);
  stroke(pen, '#5b5382', 4, `M14 ${middle - 18}v36`);
  stroke(pen, `${PAPER}66`, 1.5, `M${target * surface.width - 20} ${middle}a20 20 0 1 0 0-.01`);
  oval(pen, VIOLET, end, middle, 15);
}
