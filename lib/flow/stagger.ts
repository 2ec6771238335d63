import { check_amount, check_finite, check_options, expected, refuse } from '../errors.js';
import type { Coroutine, Script } from '../scheduler/effect.js';
import { weight_at } from '../timing/cycle.js';
import { read_options } from '../timing/options.js';
import type { Eased, EasingOrName } from '../tween/types.js';
import { All, type Turns } from './all.js';
import { read_scripts, type Results } from './group.js';

/** The options of `stagger`. */
export interface StaggerOptions {
  /** Where it spreads from: a place in the list, or a member's index. `'start'` by default. */
  from?: 'start' | 'center' | 'end' | number;
  /** Lays the list out row by row, so that distances are straight lines across the grid. */
  grid?: readonly [columns: number, rows: number];
  /** With a `grid`, measures distance along this axis alone, so that whole columns or whole rows start together. */
  axis?: 'x' | 'y';
  /** Maps a member's share of the greatest distance onto its share of the longest wait. Linear by default. */
  easing?: EasingOrName;
}

function read_grid(grid: unknown, count: number): readonly number[] {
  if (grid === undefined) return [count, 1];
  if (!Array.isArray(grid) || grid.length !== 2 || !grid.every((size) => Number.isInteger(size) && size > 0))
    expected('stagger', 'grid', '[columns, rows], both whole and above 0', grid);
  const [columns, rows] = grid as number[];
  if (columns * rows < count)
    refuse('stagger', `a grid of ${columns} by ${rows} has no room for ${count} members`, RangeError);
  return [columns, rows];
}

/** How far each member is from where the stagger spreads from. */
function distances_of({ from = 'start', grid, axis }: StaggerOptions, count: number): number[] {
  const [columns, rows] = read_grid(grid, count);
  if (axis !== undefined) {
    if (axis !== 'x' && axis !== 'y') expected('stagger', 'axis', "'x' or 'y'", axis);
    if (!grid) refuse('stagger', 'axis needs a grid; give grid: [columns, rows], or leave axis out');
  }
  const is_index = Number.isInteger(from) && (from as number) >= 0 && (from as number) < count;
  if (!is_index && from !== 'start' && from !== 'center' && from !== 'end')
    expected('stagger', 'from', `'start', 'center', 'end' or a whole number below ${count}`, from);
  const origin = from === 'end' ? count - 1 : is_index ? (from as number) : 0;
  const x = from === 'center' ? (columns - 1) / 2 : origin % columns;
  const y = from === 'center' ? (rows - 1) / 2 : Math.floor(origin / columns);
  const distances: number[] = [];
  for (let index = 0; index < count; index++) {
    const across = axis === 'y' ? 0 : (index % columns) - x;
    const down = axis === 'x' ? 0 : Math.floor(index / columns) - y;
    distances.push(Math.sqrt(across ** 2 + down ** 2));
  }
  return distances;
}

function turns_of(gap: number, count: number, opts: StaggerOptions): Turns {
  check_options(opts, ['from', 'grid', 'axis', 'easing'], 'stagger');
  const timing = read_options({ easing: opts.easing }, 'stagger');
  let distances = distances_of(opts, count);
  const furthest = distances.reduce((most, distance) => Math.max(most, distance), 0);
  if (timing.curve && furthest) {
    distances = distances.map((distance) => {
      const share = check_finite(weight_at(timing, 0, distance / furthest), "the easing's result", 'stagger');
      return Math.max(share, 0) * furthest;
    });
  }
  // The sort is stable, so members at one distance start in the order of the list.
  const order = distances.map((_, index) => index).sort((one, other) => distances[one] - distances[other]);
  return { index_at: (turn) => order[turn], delay_at: (turn) => gap * distances[order[turn]] };
}

/**
 * Runs coroutines together, and returns their results in the order of the list. Each waits `gap` seconds times its
 * distance from the first, or from `opts.from`.
 * @param opts Options, or just an easing.
 * @example yield* stagger(0.05, tiles.map((tile) => tween(tile, 'y', 0, 0.3)), { from: 'center', grid: [8, 6] });
 */
export function stagger<const L extends readonly Script[], E extends string = string>(
  gap: number,
  list: L,
  opts?: Eased<StaggerOptions, E>,
): Coroutine<Results<L>>;
export function stagger(gap: number, list: readonly Script[], opts?: StaggerOptions | EasingOrName): Coroutine {
  check_amount(gap, 'gap', 'stagger');
  const scripts = read_scripts(list, 'stagger');
  const turns: Turns =
    opts === undefined
      ? { index_at: (turn) => turn, delay_at: (turn) => gap * turn }
      : turns_of(gap, scripts.length, typeof opts === 'object' ? opts : { easing: opts });
  return new All('stagger', scripts, gap ? turns : undefined).as_coroutine();
}
