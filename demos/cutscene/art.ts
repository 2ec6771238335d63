import { box, fill, glow, gradient, oval, stroke, type Pen } from '../shell/canvas.js';
import { AMBER, CORAL, PAPER } from '../shell/palette.js';
import { seeded_random } from '../shell/random.js';

/** A drawing, and the rectangle that holds it: left, top, width, height. */
export interface Picture {
  bounds: [number, number, number, number];
  paint: (pen: Pen) => void;
}

export const sky: Picture = {
  bounds: [-140, -220, 1240, 720],
  paint(pen) {
    const random = seeded_random(7);
    box(
      pen,
      gradient(pen, [0, -40, 0, 340], '#141335', '#231d52', '#4a2f73', '#a4527f', '#f79a7c'),
      -140,
      -220,
      1240,
      560,
    );
    for (let i = 0; i < 190; i++) {
      pen.globalAlpha = 0.25 + random() * 0.6;
      oval(pen, PAPER, random() * 1240 - 140, random() * 440 - 220, 0.4 + random() * 0.9);
    }
    pen.globalAlpha = 1;
    glow(pen, '#d9c4ff', 765, 125, 130);
    fill(pen, '#fff1d6', 'M769 93a32 32 0 1 0 26 46a27 27 0 0 1-26-46z');
    for (const [x, y, width] of [
      [-60, 190, 210],
      [350, 128, 150],
      [420, 262, 190],
      [790, 225, 240],
      [40, 70, 110],
    ]) {
      box(pen, '#ffd0d014', x, y, width, 14, 7);
      box(pen, '#ffd0d014', x + width * 0.25, y - 9, width * 0.5, 14, 7);
    }
    fill(pen, '#8b4c7e', 'M720 341l60-26 30 9 56-42 44 30 30-10 70 22 90-30v47z');
    fill(pen, '#643b73', 'M820 341l50-16 44 5 52-25 60 21 74-4v19z');
    box(pen, gradient(pen, [0, 340, 0, 440], '#a35c88', '#4a3878', '#2d2b68'), -140, 340, 1240, 160);
    for (let i = 0; i < 70; i++) {
      box(pen, '#ffc9b033', 380 + random() * 700, 343 + random() ** 2 * 70, 8 + random() * 40, 1.4, 1);
    }
  },
};

/** A band of sea whose crests repeat every 80 units. */
export const waves = (colour: string, depth: number): Picture => ({
  bounds: [-240, -14, 1440, depth + 14],
  paint(pen) {
    const crests = `M-240 -8${'q40 22 80 0'.repeat(18)}`;
    fill(pen, colour, `${crests}V${depth}H-240z`);
    stroke(pen, '#b9b4ff38', 1.5, crests);
  },
});

export const headland: Picture = {
  bounds: [-140, 100, 680, 420],
  paint(pen) {
    fill(pen, '#1d1840', 'M-140 348Q120 330 300 348L482 352 470 380 446 396 454 428 480 452 500 520H-140z');
    fill(pen, '#2e2459', 'M482 352 470 380 446 396 454 428 480 452 490 490 420 446 404 400 424 356z');
    fill(pen, '#262050', 'M300 372l50 10-14 40-50-12zM120 380l70-8 10 34-60 16z');
    for (const [x, size] of [
      [-70, 1.2],
      [-20, 0.9],
      [30, 1.3],
      [74, 0.8],
    ]) {
      for (let tier = 0; tier < 3; tier++) {
        const half = (26 - tier * 6) * size;
        fill(pen, '#1b2349', `M${x - half} ${343 - tier * 22 * size}l${half} ${-44 * size}l${half} ${44 * size}z`);
      }
    }
    fill(pen, '#b7a9cf', 'M128 346v-44h80v44z');
    fill(pen, '#6c3660', 'M118 304l22-28h70v28zM148 280v-16h10v16z');
    glow(pen, AMBER, 158, 322, 38);
    box(pen, AMBER, 150, 314, 16, 16, 2);
    stroke(pen, '#6c3660', 1.5, 'M158 314v16M150 322h16');
    pen.save();
    pen.clip(new Path2D('M194 348l15-168h42l15 168z'));
    box(pen, '#eadff0', 190, 180, 80, 170);
    fill(pen, '#de5f70', 'M190 216l80-14v30l-80 14zM190 282l80-14v30l-80 14z');
    box(pen, gradient(pen, [194, 0, 250, 0], '#231d5299', '#231d5200'), 190, 180, 80, 170);
    pen.restore();
    fill(pen, '#2a2050', 'M220 346v-22a10 10 0 0 1 20 0v22zM226 264v-9a4 4 0 0 1 8 0v9z');
    box(pen, '#6f68a866', 213, 144, 34, 32);
    stroke(pen, '#191538', 2.5, 'M213 144v32M247 144v32M201 176v-12h58v12M230 120v-10');
    box(pen, '#191538', 198, 175, 64, 8, 3);
    fill(pen, '#de5f70', 'M205 145q8-24 25-26q17 2 25 26z');
    fill(pen, '#2f6670', 'M-140 342Q120 326 300 342L484 347q5 8-6 11L300 355Q120 342-140 358z');
    const random = seeded_random(3);
    for (let x = 270; x < 476; x += 12 + random() * 22) stroke(pen, '#2f6670', 1.6, `M${x} 348l-3-9m4 9l3-12`);
  },
};

/** The keeper, standing on the origin and facing right. */
export const keeper: Picture = {
  bounds: [-36, -84, 72, 88],
  paint(pen) {
    fill(pen, '#191538', 'M-10-14h7V0h-9zM3-14h7v9l4 5H3z');
    fill(pen, CORAL, 'M-6-46q-14-2-26 6l6 3-3 6q12-9 24-8z');
    fill(pen, '#f5ad3d', 'M-10-44h20l8 30q-18 6-36 0z');
    fill(pen, '#d98a35', 'M-10-44h6l-4 32-10-2z');
    oval(pen, '#ffdcc0', 2, -55, 13, 12);
    fill(pen, '#5b2f45', 'M-11-62h14q-2 8-8 8l-3 8q-6-6-3-16z');
    box(pen, CORAL, -11, -46, 23, 6, 3);
    fill(pen, AMBER, 'M-12-65q1-15 14-15t13 14l7 5q-22-3-42 5z');
    oval(pen, '#191538', 9, -56, 1.6, 2.2);
    oval(pen, '#ff9c8f', 6, -51, 2.6, 1.7);
    stroke(pen, AMBER, 6, 'M2-36q8 5 17-1');
    oval(pen, '#ffdcc0', 22, -38, 3.2);
  },
};

/** Hangs from the origin. */
export const lantern: Picture = {
  bounds: [-50, -36, 100, 100],
  paint(pen) {
    glow(pen, '#ff9d5c', 0, 14, 50);
    box(pen, '#fff0b8', -5, 8, 10, 13, 2);
    stroke(pen, '#5b2f45', 1.8, 'M-4 7q4-13 8 0M-6 8h12M-6 21h12');
  },
};

export const star: Picture = {
  bounds: [-110, -110, 220, 220],
  paint(pen) {
    glow(pen, '#ffd98a', 0, 0, 110);
    oval(pen, '#ffe6a3', 0, 0, 11);
    fill(pen, '#fffdf2', 'M0-24Q2-2 24 0Q2 2 0 24Q-2 2-24 0Q-2-2 0-24z');
  },
};

export const beam: Picture = {
  bounds: [0, -80, 760, 160],
  paint: (pen) =>
    fill(pen, gradient(pen, [0, 0, 760, 0], '#ffe9b0cc', '#ffd98a44', '#ffd98a00'), 'M0-7L760-80V80L0 7z'),
};

/** The serpent, with its waterline at the origin. */
export const serpent: Picture = {
  bounds: [-120, -260, 350, 320],
  paint(pen) {
    const skin = gradient(pen, [0, -220, 0, 20], '#63dcc4', '#35a5ab', '#27628f');
    fill(pen, CORAL, 'M-4-206l30-26 2 30 30-6-12 28 26 8-22 18 18 18-24 8 12 22-24 2z');
    fill(pen, '#d9607a', 'M92-28l-2-24 20 8 12-22 12 22 20-8-2 24z');
    stroke(pen, skin, 30, 'M86 40C80-50 164-50 158 40');
    fill(pen, skin, 'M186 50q16-40 8-70q-18-10-14-32q16 4 22 18q8-14 24-14q2 20-16 30q8 30 0 68z');
    stroke(pen, skin, 58, 'M14 30C-30-50 44-110 4-176');
    stroke(pen, '#d6f5dc99', 15, 'M-7 36C-48-56 18-106-13-156');
    fill(pen, skin, 'M30-186C22-226-40-226-58-196C-84-196-102-188-100-170C-98-146-50-142-14-148C14-152 34-162 30-186z');
    stroke(pen, '#fff1d6', 6, 'M-8-212q2-16 14-24M-26-214q-4-10 0-20');
    stroke(pen, '#1c4a68', 2.4, 'M-94-163q34 12 58-4');
    oval(pen, '#1c4a68', -86, -181, 2.4);
    oval(pen, '#ff9c8f88', -22, -167, 9, 5.5);
    for (const [x, y] of [
      [18, -128],
      [24, -106],
      [10, -84],
      [14, -60],
      [2, -38],
    ]) {
      stroke(pen, '#ffffff33', 2, `M${x - 6} ${y}q6 7 12 0`);
    }
  },
};

export const eye: Picture = {
  bounds: [-12, -12, 24, 24],
  paint(pen) {
    oval(pen, '#fffdf2', 0, 0, 10, 11);
    oval(pen, '#191538', -3, 1, 5.5, 7);
    oval(pen, '#fffdf2', -5, -2, 2);
  },
};
