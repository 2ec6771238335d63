import { letters_of } from '../shell/letters.js';
import { AMBER, CORAL, MUTED, PAPER, TEAL, VIOLET } from '../shell/palette.js';
import { seeded_random } from '../shell/random.js';

export const COLUMNS = 48;
export const ROWS = 16;

export const lander = { x: -9, y: -3, flame: 0 };
export const flag = { height: 0 };
export const caption = { line: '', typed: 0 };

export function reset_scene(): void {
  Object.assign(lander, { x: -9, y: -3, flame: 0 });
  flag.height = 0;
}

/** Characters of one colour, side by side. */
export interface Run {
  text: string;
  colour: string;
}

const LANDER = ['   .^.', '  /(o)\\', ' |=====|', '_/ \\_/ \\_'];
const PLANET = [' .--.', '(~ .~)', " '--'"];
const GROUND = [
  '__/\\___.--.___________________________/\\/\\______',
  '  .   (    )   .    _      .     o    .    __   ',
  "   o   '--'        (_)        .           (__) .",
];

/** The scene as rows of coloured text, for a terminal or a page to print. */
export function render(): Run[][] {
  const cells = Array.from({ length: ROWS }, () =>
    Array.from({ length: COLUMNS }, () => ({ text: ' ', colour: MUTED })),
  );
  const stamp = (lines: string[], x: number, y: number, colour: string) =>
    lines.forEach((line, down) => {
      for (let across = line.search(/\S|$/); across < line.length; across++) {
        const cell = cells[Math.round(y) + down]?.[Math.round(x) + across];
        if (cell) Object.assign(cell, { text: line[across], colour });
      }
    });

  const random = seeded_random(5);
  for (let star = 0; star < 24; star++) stamp([star % 5 ? '.' : '+'], random() * COLUMNS, random() * 8, MUTED);
  stamp(PLANET, 38, 1, TEAL);
  stamp(['\\|/', ' : ', " ' "].slice(0, Math.round(lander.flame)), lander.x + 3, lander.y + 4, AMBER);
  stamp(GROUND, 0, 11, VIOLET);
  stamp(LANDER, lander.x, lander.y, PAPER);
  const pole = Math.round(flag.height);
  stamp(Array<string>(pole).fill('|'), 33, 12 - pole, PAPER);
  if (pole > 1) stamp(['##>'], 34, 12 - pole, CORAL);
  stamp([`> ${letters_of(caption.line).slice(0, caption.typed).join('')}`], 1, 15, AMBER);

  return cells.map((row) =>
    row.reduce<Run[]>((runs, cell) => {
      const last = runs.at(-1);
      if (last?.colour === cell.colour) last.text += cell.text;
      else runs.push(cell);
      return runs;
    }, []),
  );
}
