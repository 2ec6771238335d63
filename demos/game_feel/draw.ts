import { at, box, fill, glow, gradient, oval, stroke, write, type Pen } from '../shell/canvas.js';
import { AMBER, CORAL, INK, LINE, MONO, MUTED, PAPER, SANS, TEAL, VIOLET } from '../shell/palette.js';
import { reduced_motion } from '../shell/player.js';
import { FLOOR, GROUND, bar, camera, hero, nodes, panel, rows, slime, tiles, type Node } from './world.js';

export const WIDTH = 640;
export const HEIGHT = 400;

function draw_hall(pen: Pen): void {
  box(pen, '#221c42', -200, -200, 1040, 500);
  for (let x = -160; x <= 800; x += 160) {
    fill(pen, gradient(pen, [0, 70, 0, 290], '#161333', '#3d2b66'), `M${x - 50} 284V130a50 50 0 0 1 100 0V284z`);
    stroke(pen, '#322a5c', 6, `M${x - 52} 284V130a52 52 0 0 1 104 0V284`);
    stroke(pen, '#2c2552', 7, `M${x + 62} 58h22M${x + 76} 44h22M${x + 72} 232h14M${x - 10} -10h26`);
    glow(pen, '#ff9d5c', x + 80, 150, 60);
    fill(pen, INK, `M${x + 73} 160h14l-5 22h-4z`);
    fill(pen, AMBER, `M${x + 80} 138q13 18 0 21q-12-3 0-21z`);
  }
  box(pen, gradient(pen, [0, 280, 0, 440], '#352b5e', '#17132e'), -200, 280, 1040, 340);
  for (let x = -8; x <= 8; x++) stroke(pen, '#110f1d40', 1.5, `M${320 + x * 64} 281L${320 + x * 220} 620`);
  stroke(pen, '#110f1d40', 1.5, 'M-200 310H840M-200 354H840M-200 420H840');
}

/** The y of each edge between rows of tiles. */
const ROW_EDGES = [281, 310, 354, 420];

function draw_ripple(pen: Pen): void {
  const [columns] = FLOOR.grid;
  const corner = (column: number, row: number) => {
    const y = ROW_EDGES[row];
    return `${320 + (column - columns / 2) * (64 + (y - 281) * 0.46)} ${y}`;
  };
  tiles.forEach((tile, index) => {
    if (!tile.glow) return;
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const outline = `M${corner(x, y)}L${corner(x + 1, y)} ${corner(x + 1, y + 1)} ${corner(x, y + 1)}z`;
    fill(pen, `rgb(95 224 200 / ${tile.glow * 0.45})`, outline);
  });
}

function draw_hero(pen: Pen): void {
  oval(pen, '#110f1d66', hero.x, GROUND + 6, 26 + hero.hover / 2, 6);
  at(pen, hero.x + hero.swing * 46, hero.y + hero.hover, () => {
    pen.scale(hero.scale, hero.scale);
    pen.rotate(hero.swing * 0.25);
    fill(pen, CORAL, 'M-14-8Q-34 6-44 32l14-4 6 10 12-8L4 0z');
    fill(pen, VIOLET, 'M-17-8h34l3 36-10-5-9 11-9-10-11 6z');
    fill(pen, CORAL, 'M-2-48q-8-22-30-10q10 2 14 18z');
    box(pen, '#e9e2f7', -22, -50, 46, 46, 19);
    box(pen, INK, -6, -34, 30, 14, 7);
    oval(pen, AMBER, 5, -27, 2.5, 3.5);
    oval(pen, AMBER, 16, -27, 2.5, 3.5);
    pen.translate(22, 10);
    pen.rotate(0.45 + hero.swing * 1.4);
    if (hero.swing > 0.15) fill(pen, `rgb(255 255 255 / ${hero.swing * 0.6})`, 'M0-70A70 70 0 0 0-68-12Q-42-52 0-40z');
    fill(pen, PAPER, 'M-4-8v-50l4-10 4 10v50z');
    stroke(pen, AMBER, 5, 'M-10-8h20M0-6v14');
  });
}

function draw_slime(pen: Pen): void {
  oval(pen, '#110f1d66', slime.x, GROUND + 6, 58, 9);
  at(pen, slime.x, GROUND + 4, () => {
    pen.scale(1 - slime.squash, 1 + slime.squash);
    fill(pen, slime.colour, 'M-56-16C-56-60-28-88 0-88S56-60 56-16Q56 0 36 0H-36Q-56 0-56-16z');
    fill(pen, '#1c4a6833', 'M22-82C44-68 56-42 56-16Q56 0 36 0H-36Q-52 0-55-10Q50 0 22-82z');
    stroke(pen, '#ffffff99', 5, 'M-36-56q6-13 17-19');
    fill(pen, AMBER, 'M-14-84l-4-22 12 9 8-15 7 15 13-8-6 22z');
    if (slime.health === 0 || Math.abs(slime.squash) > 0.04) {
      stroke(pen, INK, 3.5, 'M-33-47l10 6-10 6M7-47l-10 6 10 6');
      oval(pen, INK, -13, -23, 5, 6);
    } else {
      for (const x of [-28, 2]) oval(pen, INK, x, -41, 4.5, 7);
      stroke(pen, INK, 3, 'M-20-26q7 6 14 0');
    }
  });
}

function draw_coin(pen: Pen, x: number, y: number): void {
  oval(pen, '#d98a35', x, y, 11);
  oval(pen, AMBER, x - 1, y - 1, 9.5);
  box(pen, '#d98a35', x - 2.5, y - 6, 3, 10, 1.5);
}

function draw_node(pen: Pen, { x, y, scale, damage }: Node): void {
  if (damage === undefined) return draw_coin(pen, x, y);
  at(pen, x, y, () => {
    const font = `800 ${20 + damage * 0.55}px ${SANS}`;
    pen.scale(scale, scale);
    pen.textAlign = 'center';
    write(pen, INK, font, String(damage), 2, 3);
    write(pen, damage > 30 ? AMBER : PAPER, font, String(damage), 0, 0);
  });
}

function draw_hud(pen: Pen): void {
  write(pen, PAPER, `700 14px ${SANS}`, 'King Slime', 330, 30);
  box(pen, INK, 328, 37, 184, 14, 7);
  box(pen, PAPER, 331, 40, 178 * bar.trail, 8, 4);
  box(pen, CORAL, 331, 40, 178 * bar.fill, 8, 4);
  draw_coin(pen, 140, 38);
  write(pen, PAPER, `700 18px ${SANS}`, String(hero.coins), 158, 44);
}

const ICONS = [
  [PAPER, 'M-7 7L7-7M-7 0l7 7'],
  [CORAL, 'M-3-8h6M-2-8v5a6 6 0 1 0 4 0v-5'],
  [TEAL, 'M-8-5l5-2 6 2 5-2V5L3 7-3 5-8 7zM-3-7V5M3-5V7'],
  [AMBER, 'M-1 0a4 4 0 1 0 0 .1H8v4'],
];

function draw_bag(pen: Pen, left: number): void {
  at(pen, left + panel.x, 88, () => {
    box(pen, LINE, -1, -1, 152, 206, 13);
    box(pen, INK, 0, 0, 150, 204, 12);
    write(pen, MUTED, `600 11px ${MONO}`, 'BAG', 14, 24);
    pen.clip(new Path2D('M0 0H150V204H0z'));
    rows.forEach((row, index) =>
      at(pen, 10 + row.x, 36 + index * 41, () => {
        pen.globalAlpha = row.alpha;
        box(pen, '#262140', 0, 0, 130, 35, 8);
        at(pen, 20, 17, () => stroke(pen, ICONS[index][0], 2, ICONS[index][1]));
        write(pen, PAPER, `600 15px ${SANS}`, row.name, 40, 23);
      }),
    );
  });
}

function through_camera(pen: Pen, draw: () => void): void {
  at(pen, 340 + (reduced_motion.matches ? 0 : camera.x), 240, () => {
    pen.scale(camera.zoom, camera.zoom);
    pen.translate(-340 - (reduced_motion.matches ? 0 : (camera.focus - 250) / 2), -240);
    draw();
  });
}

/** @param margin How much is cropped from each side. */
export function draw_game(pen: Pen, margin = 0): void {
  pen.translate(-margin, 0);
  through_camera(pen, () => {
    draw_hall(pen);
    draw_ripple(pen);
    draw_slime(pen);
    draw_hero(pen);
  });
  draw_hud(pen);
  // Numbers and coins fly as high as the health bar, and pass in front of it.
  through_camera(pen, () => nodes.forEach((node) => draw_node(pen, node)));
  draw_bag(pen, margin + 14);
}
