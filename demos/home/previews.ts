import { ease_in_out_back, ease_in_out_expo, ease_out_bounce, ease_out_elastic, lerp, lerp_colour } from 'cotween';
import * as art from '../cutscene/art.js';
import { plotter } from '../easings/plots.js';
import { draw_game } from '../game_feel/draw.js';
import { hero, slime } from '../game_feel/world.js';
import { at, box, fill, gradient, oval, stroke, write, type Pen, type Surface } from '../shell/canvas.js';
import type { DemoName } from '../shell/catalogue.js';
import { AMBER, CORAL, LINE, MONO, PAPER, TEAL, VIOLET } from '../shell/palette.js';
import { in_galaxy } from '../swarm/shapes.js';
import { caption, flag, lander, render } from '../terminal/scene.js';

/** Draws a card's picture, at a phase from 0 to 1 of an endless cycle. */
type Preview = (surface: Surface, phase: number) => void;

const swing = (phase: number) => Math.sin(phase * Math.PI * 2);

function cutscene(surface: Surface, phase: number): void {
  const pen = surface.begin(640, 400);
  const place = (picture: art.Picture, x = 0, y = 0) => at(pen, x, y, () => picture.paint(pen));
  pen.translate(-170, -70);
  place(art.sky);
  at(pen, 650, 432 + swing(phase) * 5, () => {
    place(art.serpent);
    place(art.eye, -38, -188);
    place(art.star, -76, -218);
  });
  place(art.waves('#2a2c6b', 80), swing(phase) * 16, 428);
  place(art.headland);
  place(art.keeper, 440, 348);
  place(art.lantern, 462, 310);
}

function game_feel(surface: Surface, phase: number): void {
  const recoil = 1 - ease_out_elastic(phase * 2.2);
  Object.assign(hero, { x: 250, hover: swing(phase) * 8, swing: Math.max(0, 1 - phase * 7) });
  slime.squash = recoil * 0.3;
  draw_game(surface.begin(560, 350), 40);
}

function easings(surface: Surface, phase: number): void {
  const pen = surface.begin(320, 200);
  const { x, y, graph, rails } = plotter(280, 210);
  pen.translate(20, 4);
  stroke(pen, LINE, 1, rails);
  [ease_out_elastic, ease_out_bounce, ease_in_out_back].forEach((easing, index) => {
    stroke(pen, [CORAL, AMBER, TEAL][index], 2.5, graph(easing, 1, 180));
    oval(pen, PAPER, x(phase), y(easing(phase)), 5);
  });
}

function frame_rate(surface: Surface, phase: number): void {
  const pen = surface.begin(320, 200);
  [5, 30, 144].forEach((rate, lane) => {
    const ticks = rate * 2;
    const dot = (tick: number, paint: string, radius: number) =>
      oval(pen, paint, 80 + (tick / ticks) * 210, 64 + lane * 52 - Math.abs(swing(tick / ticks)) * 32, radius);
    write(pen, [CORAL, AMBER, TEAL][lane], `600 11px ${MONO}`, `${rate} Hz`, 22, 64 + lane * 52);
    for (let tick = 0; tick <= ticks; tick++) dot(tick, [CORAL, AMBER, TEAL][lane], 2.4 - lane * 0.75);
    dot(Math.floor(phase * ticks), PAPER, 5);
  });
}

function draw_island(pen: Pen): void {
  fill(pen, '#5a4488', 'M92 118l30 42 38 28 40-30 28-40z');
  fill(pen, '#7a5ca3', 'M92 118l30 42 38 28-18-52z');
  fill(pen, '#46b5a0', 'M90 118l26-16 48-5 46 7 20 14-30 16-58 3z');
  fill(pen, CORAL, 'M106 118l11-34 11 34z');
  fill(pen, AMBER, 'M192 120l11-30 11 30z');
  fill(pen, '#e9e2f7', 'M150 120l4-20h12l4 20z');
  fill(pen, VIOLET, 'M160 54l15 20-15 20-15-20z');
  fill(pen, '#ffffff44', 'M160 54v40l-15-20z');
}

function timeline(surface: Surface, phase: number): void {
  const pen = surface.begin(320, 200);
  box(pen, gradient(pen, [0, 0, 0, 200], '#191538', '#35275f', '#6b4075'), -2, -2, 324, 204);
  const orbit = (turn: number) => [160 + Math.cos(turn) * 112, 76 + Math.sin(turn) * 44 - Math.cos(turn) * 14] as const;
  draw_island(pen);
  const turn = phase * Math.PI * 2;
  for (let dot = 2; dot < 30; dot++) oval(pen, AMBER, ...orbit(turn - dot * 0.1), 1.7 - dot / 20);
  const [x, y] = orbit(turn);
  const [next_x, next_y] = orbit(turn + 0.01);
  at(pen, x, y, () => {
    pen.rotate(Math.atan2(next_y - y, next_x - x));
    fill(pen, PAPER, 'M14 0L-12-9-7 0-12 9z');
  });
}

const MOTES = Array.from({ length: 1800 }, (_, index) => ({
  ...in_galaxy(index / 1800),
  colour: lerp_colour(AMBER, VIOLET, Math.floor(index / 100) / 17),
}));

function swarm(surface: Surface, phase: number): void {
  const pen = surface.begin(960, 600);
  MOTES.forEach(({ x, y, colour }, index) => {
    const pull = ease_in_out_expo(0.5 + swing(phase - index / 6000) / 2) * 0.2;
    pen.fillStyle = colour;
    pen.fillRect(lerp(x, 480, pull), lerp(y, 300, pull), 3.5, 3.5);
  });
}

function terminal(surface: Surface, phase: number): void {
  const pen = surface.begin(320, 200);
  Object.assign(lander, { x: 18, y: 3.5 + swing(phase) * 1.5, flame: 1 + ((phase * 24) % 2) });
  Object.assign(caption, { line: 'npm run demo:terminal', typed: phase * 60 });
  flag.height = 4;
  render().forEach((row, down) => {
    let across = 0;
    for (const { text, colour } of row) {
      write(pen, colour, `10px ${MONO}`, text, 16 + across * 6, 18 + down * 11.3);
      across += text.length;
    }
  });
}

export const PREVIEWS: Record<DemoName, Preview> = {
  cutscene,
  game_feel,
  easings,
  frame_rate,
  timeline,
  swarm,
  terminal,
};
