// A real game's calls. Each piece is a PixiJS container, which again and again has its tweens cancelled and is given new ones.

import { FRAME } from '../clock.js';
import { faster_than, GAME_GOALS } from '../goals.js';
import { BASE, endless, NO_GOALS, SHORT_STEP_TOLERANCE, value_at } from './base.js';
import { draw_cast, MIXED, repeat } from './cast.js';
import { import_pixi } from './vectors.js';

/** The ticks from one turn of a piece to its next. */
const PERIOD = 21;

/** The numbers of a piece. They are checked in thousandths of their range, which suits the usual tolerance. */
const CHANNELS = {
  x: { range: 1000, first: 0, read: (piece) => piece.x },
  y: { range: 1000, first: 0, read: (piece) => piece.y },
  scale_x: { range: 2, first: 1, read: (piece) => piece.scale.x },
  scale_y: { range: 2, first: 1, read: (piece) => piece.scale.y },
  alpha: { range: 1, first: 1, read: (piece) => piece.alpha },
};

/** Each move is a method of the drivers. */
const MOVES = {
  slide: { channels: ['x', 'y'], delay: 0 },
  pop: { channels: ['scale_x', 'scale_y', 'alpha'], delay: 0 },
  fade: { channels: ['alpha'], delay: 0.05 },
};

/** Never a whole number of frames, where an engine's rounding would decide on which tick the tween completes. */
function draw_duration(random) {
  const milliseconds = random.integer(150, 450);
  return (milliseconds % 50 === 0 ? milliseconds + 1 : milliseconds) / 1000;
}

function draw_goal(random, channels) {
  return Object.fromEntries(channels.map((name) => [name, random.between(0, CHANNELS[name].range)]));
}

/** A piece has its first turn before tick `phase + 1`, and goes to each of its two goals in turn. */
async function draw_pieces(context, moves) {
  const { random, size } = context;
  const { Container } = await import_pixi();
  const cast = draw_cast(context, MIXED);
  return repeat(size, (index) => {
    const move = moves[index % moves.length];
    const spec = {
      piece: new Container(),
      move,
      goals: repeat(2, () => draw_goal(random, MOVES[move].channels)),
      duration: draw_duration(random),
      delay: MOVES[move].delay,
      ...cast.easing(),
      phase: random.integer(0, PERIOD),
      completions: 0,
      on_complete() {
        spec.completions++;
      },
      // Where a peer keeps the piece's tweens.
      handle: undefined,
      second_handle: undefined,
    };
    return spec;
  });
}

/** Every number of the piece, and how many times its `on_complete` has been called. */
function expected(spec, time) {
  const { move, goals, delay, duration, phase } = spec;
  const ticks = Math.round(time / FRAME) - phase;
  const turns = Math.floor(ticks / PERIOD);
  const [whole, rest] = [PERIOD, ticks % PERIOD].map((count) => count * FRAME - delay);
  const share = value_at(spec, 0, 1, whole);
  const numbers = Object.entries(CHANNELS).map(([name, { range, first }]) => {
    let value = first;
    if (name in goals[0]) {
      for (let turn = 0; turn < turns; turn++) value += (goals[turn % 2][name] - value) * share;
      value = value_at(spec, value, goals[turns % 2][name], rest);
    }
    return (1000 * value) / range;
  });
  const completions = (whole > duration ? turns : 0) + (rest > duration ? 1 : 0);
  return [...numbers, move === 'fade' ? completions : 0];
}

const pieces_load = (name, title, moves) => ({
  ...BASE,
  ...NO_GOALS,
  name,
  title,
  unit: 'ns per piece per tick',
  library: 'pixi.js',
  engines: [...BASE.engines, 'gsap_kill'],
  goals: { 1000: GAME_GOALS[name] ?? [] },
  goal_beyond_v8: name === 'fade' ? faster_than('gsap', 1.2) : BASE.goal_beyond_v8,
  tolerance: SHORT_STEP_TOLERANCE,
  // Long enough for every piece to have been cancelled once.
  schedule: endless(repeat(2 * PERIOD, () => 1)),
  draw: (context) => draw_pieces(context, moves),
  reset(spec) {
    spec.piece.position.set(0);
    spec.piece.scale.set(1);
    spec.piece.alpha = 1;
    spec.completions = 0;
    spec.handle = spec.second_handle = undefined;
  },
  start(driver, specs) {
    const due = repeat(PERIOD, (phase) => specs.filter((spec) => spec.phase === phase));
    return (frame) => {
      const turn = Math.floor((frame - 1) / PERIOD);
      for (const spec of due[(frame - 1) % PERIOD]) {
        driver.cancel_piece(spec);
        driver[spec.move](spec, spec.goals[turn % 2]);
      }
    };
  },
  read: ({ piece, completions }) => [
    ...Object.values(CHANNELS).map(({ range, read }) => (1000 * read(piece)) / range),
    completions,
  ],
  expected,
});

export const slide = pieces_load('slide', "A game's pieces: slide", ['slide']);
export const pop = pieces_load('pop', "A game's pieces: pop", ['pop']);
export const fade = pieces_load('fade', "A game's pieces: fade", ['fade']);
export const board = pieces_load('board', "A game's pieces: a board of all three", ['slide', 'pop', 'fade']);
