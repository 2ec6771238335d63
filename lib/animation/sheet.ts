import { Curve, ease_cell, type Easing } from '../easing/curve.js';
import { cell as shared_cell } from '../jit/cell.js';
import { store as store_at } from '../jit/store.js';
import { flag_test_of } from '../property/alive.js';
import type { Interpolator } from '../property/interpolator.js';
import type { Layout } from '../property/layout.js';
import { lerp_packed } from '../property/lerp.js';
import type { Bag, Key } from '../property/shape.js';
import type { Clock } from '../scheduler/clock.js';
import { check_weight } from '../timing/cycle.js';
import type { Span } from '../timing/span.js';
import { SLACK as shared_slack } from '../timing/time.js';
import type { Output } from './output.js';

// V8 takes a constant for granted, but looks an import up again for every row.
const SLACK = shared_slack;
const cell = shared_cell;
const ease = ease_cell;
const store = store_at;

/** What the rows of a sheet have besides the usual. */
export const enum Column {
  /** The property that must still hold the row's object: its host and its key. */
  PROPERTY = 1,
  /** A test of life, and the object to ask it about. */
  LIFE_TEST = 2,
  /** The ends are `0xRRGGBB` colours. */
  PACKED = 4,
  /** Each channel is rounded to a whole number. */
  ROUNDED = 8,
  KINDS = 16,
}

/** A row's numbers are its span's origin and scale, and then a base and a gain for each channel. */
const enum Figure {
  ORIGIN,
  SCALE,
  CHANNELS,
}

/** A row's links are these, and then the sheet's other columns. */
const enum Link {
  OUTPUT,
  /** A free row has none. */
  OBJECT,
  /** With one channel, its key, and its store site with its curve. With more, their layout. */
  KEY,
  LAYOUT = KEY,
  CODE,
  OTHERS,
}

/** Passed in place of the number, which a call would box. */
interface Time {
  readonly now: number;
}

const CURVE_BITS = 6;
const CURVES = 1 << CURVE_BITS;

/** Rows written in one call. A loop that is entered seldom is compiled while it runs, and then boxes its numbers. */
const BATCH = 256;
/** A list with more channels than this gets a loop of its own. */
const LONG_LIST = 16;

/**
 * The rows of one kind: with the same curve, width and columns, so that the processor can predict the loop's branches. A
 * row writes `base + gain * ease(t)` to each channel of one output. At the edges of a cycle, or if anything else is out of
 * the ordinary, it leaves the frame to its animation.
 */
export class Sheet {
  private readonly figures: number[] = [];
  private readonly links: unknown[] = [];
  private rows = 0;
  private readonly figures_per_row: number;
  private readonly links_per_row: number;
  /** Where in a row's links each of the other columns is, or 0. */
  private readonly property_at: number;
  private readonly life_test_at: number;
  private readonly easing_at: number;
  private readonly has_checks: boolean;
  /** `PACKED`, `ROUNDED` or 0. */
  private readonly finish: Column;
  /** Whether it has none of the other columns. */
  private readonly is_bare: boolean;
  /** Whether it has had a row whose object is not the one that the user named. */
  private has_reached = false;
  /** How many rows are free. They stay as gaps until that is worth mending, so the rest keep their order. */
  private gaps = 0;
  private is_writing = false;
  /** The rows that have been removed during the pass. */
  private readonly removed: number[] = [];
  /** Where the pass has got to. */
  private cursor = 0;

  constructor(
    readonly table: object,
    private readonly curve: Curve,
    readonly width: number,
    columns: number,
  ) {
    let links = width === 1 ? Link.OTHERS : Link.CODE;
    const place = (is_there: number | boolean, count: number): number => (is_there ? (links += count) - count : 0);
    this.property_at = place(columns & Column.PROPERTY, 2);
    this.life_test_at = place(columns & Column.LIFE_TEST, 2);
    this.easing_at = place(curve === Curve.CUSTOM, 1);
    this.finish = columns & (Column.PACKED | Column.ROUNDED);
    this.has_checks = this.property_at + this.life_test_at + this.easing_at > 0;
    this.is_bare = !this.has_checks && !this.finish;
    this.links_per_row = links;
    this.figures_per_row = Figure.CHANNELS + 2 * width;
  }

  /** How many rows it has, free ones included. */
  get size(): number {
    return this.rows;
  }

  /** Has a row's animation look for a death flag that its object has gained. Mostly the row can tell that it has not. */
  review_flags(row: number): void {
    const object = this.links[row * this.links_per_row + Link.OBJECT] as Bag | undefined;
    if (object === undefined) return;
    const output = this.output_at(row)!;
    try {
      if (this.life_test_at || this.has_reached || flag_test_of(object)) output.animation.review_flags();
    } catch (error) {
      output.animation.fail(error);
    }
  }

  private output_at(row: number): Output | undefined {
    return this.links[row * this.links_per_row] as Output | undefined;
  }

  /**
   * Gives an output with a straight mix its last row again, if it still has that or it is free. Meeting objects in the same
   * order on every frame is worth more than keeping to one curve, since the processor learns that order.
   */
  take_back(output: Output, curve: Curve): boolean {
    const { links } = this;
    const at = output.row * this.links_per_row;
    if (output.row >= this.rows || this.is_writing || (curve !== this.curve && !this.suits(curve))) return false;
    if (!output.animation.life_test !== !this.life_test_at) return false;
    if (links[at] === undefined) this.fill(output);
    else if (links[at] !== output) return false;
    if (this.width === 1) links[at + Link.CODE] = ((links[at + Link.CODE] as number) & -CURVES) | curve;
    if (this.has_checks) this.add_checks(output, at);
    return true;
  }

  /** Whether a row may have a curve other than the sheet's. */
  private suits(curve: Curve): boolean {
    return this.width === 1 && !this.easing_at && curve !== Curve.CUSTOM;
  }

  /** Gives an output a new row, which `aim` fills in. */
  add(output: Output): void {
    output.row = this.add_row();
    output.last_sheet = this;
    this.fill(output);
    if (this.has_checks) this.add_checks(output, output.row * this.links_per_row);
  }

  private fill(output: Output): void {
    const { links } = this;
    const { layout } = output;
    const at = output.row * this.links_per_row;
    output.sheet = this;
    this.gaps--;
    if (output.object !== output.root) this.has_reached = true;
    links[at + Link.OUTPUT] = output;
    links[at + Link.OBJECT] = output.object;
    if (this.width > 1) links[at + Link.LAYOUT] = layout;
    else {
      links[at + Link.KEY] = layout.keys[0];
      links[at + Link.CODE] = layout.sites[0] * CURVES + this.curve;
    }
  }

  private add_checks({ host, key, animation }: Output, at: number): void {
    const { links, property_at, life_test_at, easing_at } = this;
    if (property_at) {
      links[at + property_at] = host;
      links[at + property_at + 1] = key;
    }
    if (life_test_at) {
      links[at + life_test_at] = animation.life_test;
      links[at + life_test_at + 1] = animation.motion.mortal;
    }
    if (easing_at) links[at + easing_at] = animation.options.easing;
  }

  /** Adds a free row at the end. */
  private add_row(): number {
    const { figures, links } = this;
    if (this.is_sparse(64) && !this.is_writing) this.close_gaps();
    this.gaps++;
    if (this.rows * this.links_per_row === links.length) {
      for (let count = this.figures_per_row; count > 0; count--) figures.push(0.5);
      for (let count = this.links_per_row; count > 0; count--) links.push(undefined);
    }
    return this.rows++;
  }

  aim(output: Output, span: Readonly<Span>, time: Time): void {
    const { figures, links } = this;
    const sampler = output.sampler as Interpolator;
    const piece = sampler.piece_of?.(span, time.now);
    const { ends } = piece ?? sampler;
    const { origin, scale, weight, direction } = piece ?? span;
    const code = output.row * this.links_per_row + Link.CODE;
    if (piece && this.width === 1) links[code] = ((links[code] as number) & -CURVES) | piece.curve;
    const at = output.row * this.figures_per_row;
    figures[at + Figure.ORIGIN] = origin;
    figures[at + Figure.SCALE] = scale;
    for (let index = 0; index < ends.length; index += 2) {
      const from = ends[index];
      const to = ends[index + 1];
      figures[at + Figure.CHANNELS + index] = weight === 1 ? to : from + (to - from) * weight;
      figures[at + Figure.CHANNELS + index + 1] = (to - from) * direction;
    }
  }

  /** As `aim`, for one cycle that starts now. */
  aim_plain({ sampler, row }: Output, clock: Clock, duration: number): void {
    const { figures } = this;
    const { ends } = sampler as Interpolator;
    const at = row * this.figures_per_row;
    figures[at + Figure.ORIGIN] = clock.timebase.now;
    figures[at + Figure.SCALE] = clock.rate / duration;
    for (let index = 0; index < ends.length; index += 2) {
      figures[at + Figure.CHANNELS + index] = ends[index];
      figures[at + Figure.CHANNELS + index + 1] = ends[index + 1] - ends[index];
    }
  }

  remove(output: Output): void {
    const { row } = output;
    output.sheet = undefined;
    this.links[row * this.links_per_row + Link.OBJECT] = undefined;
    // During a pass the row keeps its output, since a setter may yet throw.
    if (this.is_writing) this.removed.push(row);
    else this.free(row);
  }

  /** Lets go of the game's objects. */
  private free(row: number): void {
    const { links, links_per_row } = this;
    links[row * links_per_row + Link.OUTPUT] = undefined;
    if (this.has_checks) for (let at = Link.CODE; at < links_per_row; at++) links[row * links_per_row + at] = undefined;
    this.gaps++;
  }

  private is_sparse(slack: number): boolean {
    return 2 * this.gaps > this.rows + slack;
  }

  private close_gaps(): void {
    const { figures, links, figures_per_row, links_per_row, rows } = this;
    let kept = 0;
    for (let row = 0; row < rows; row++) {
      const output = this.output_at(row);
      if (output === undefined) continue;
      output.row = kept;
      for (let at = 0; at < figures_per_row; at++)
        figures[kept * figures_per_row + at] = figures[row * figures_per_row + at];
      for (let at = 0; at < links_per_row; at++) links[kept * links_per_row + at] = links[row * links_per_row + at];
      kept++;
    }
    for (let at = kept * links_per_row; at < rows * links_per_row; at++) links[at] = undefined;
    this.rows = kept;
    this.gaps = 0;
    // Storage that is left over from a burst goes back.
    if (!kept && links.length > 4096 * links_per_row) links.length = figures.length = 0;
  }

  write(time: Time): void {
    if (this.is_sparse(0)) this.close_gaps();
    const { rows } = this;
    this.cursor = 0;
    this.is_writing = true;
    // The last call has no rows. V8 can get stuck entering a loop from unoptimised code, and a call that returns frees it.
    for (let is_last = !rows; !is_last;) {
      is_last = this.cursor >= rows || rows <= BATCH;
      const end = Math.min(this.cursor + BATCH, rows);
      try {
        if (this.width > 1) {
          if (this.write_vectors(end, time)) continue;
        } else if (this.is_bare ? this.write_bare_numbers(end, time) : this.write_numbers(end, time)) continue;
        if (this.links[this.cursor * this.links_per_row + Link.OBJECT])
          this.output_at(this.cursor)!.animation.write_and_aim();
      } catch (error) {
        this.output_at(this.cursor)!.animation.fail(error);
      }
      this.cursor++;
      is_last = false;
    }
    this.is_writing = false;
    while (this.removed.length) this.free(this.removed.pop()!);
  }

  /**
   * The hot loops. Each returns false at a row that needs its animation, and leaves that to `write`, so that all the room
   * that V8 has for inlining goes to the curves and to the objects' setters. A call that is not inlined boxes its numbers.
   * Each `| 0` spares an overflow check, which together were a fifth of a row's time.
   */
  private write_bare_numbers(end: number, time: Time): boolean {
    const { figures, links } = this;
    const now = +time.now;
    let row = this.cursor;
    try {
      for (; row < end; row = (row + 1) | 0) {
        // A bare row has four figures and four links.
        const at = row << 2;
        const object = links[at | Link.OBJECT] as Bag | undefined;
        if (object === undefined) continue;
        if (!find_progress(figures, at, now)) return false;
        const code = links[at | Link.CODE] as number;
        ease(code & (CURVES - 1));
        cell.value = figures[at | Figure.CHANNELS] + figures[at | (Figure.CHANNELS + 1)] * cell.value;
        store(code >> CURVE_BITS, object, links[at | Link.KEY] as Key);
      }
      return true;
    } finally {
      this.cursor = row;
    }
  }

  private write_numbers(end: number, time: Time): boolean {
    const { figures, links, links_per_row, has_checks, finish } = this;
    const now = +time.now;
    let row = this.cursor;
    try {
      for (; row < end; row = (row + 1) | 0) {
        const at = row << 2;
        const link = Math.imul(row, links_per_row);
        const object = links[(link + Link.OBJECT) | 0] as Bag | undefined;
        if (object === undefined) continue;
        const code = links[(link + Link.CODE) | 0] as number;
        const curve = code & (CURVES - 1);
        if (has_checks && !this.passes_checks(link, object)) return false;
        if (!find_progress(figures, at, now)) return false;
        if (curve !== Curve.CUSTOM) ease(curve);
        else if (!this.ease_by_function(link)) continue;
        const base = figures[at | Figure.CHANNELS];
        const gain = figures[at | (Figure.CHANNELS + 1)];
        if (!finish) cell.value = base + gain * cell.value;
        else if (finish === Column.PACKED) cell.value = lerp_packed(base, base + gain, cell.value);
        else cell.value = Math.round(base + gain * cell.value);
        store(code >> CURVE_BITS, object, links[(link + Link.KEY) | 0] as Key);
      }
      return true;
    } finally {
      this.cursor = row;
    }
  }

  private write_vectors(end: number, time: Time): boolean {
    const { figures, links, figures_per_row, links_per_row, width, curve, has_checks, finish } = this;
    const now = +time.now;
    for (let row = this.cursor; row < end; this.cursor = row = (row + 1) | 0) {
      const at = Math.imul(row, figures_per_row);
      const link = Math.imul(row, links_per_row);
      const object = links[(link + Link.OBJECT) | 0] as Bag | undefined;
      if (object === undefined) continue;
      if (has_checks && !this.passes_checks(link, object)) return false;
      if (!find_progress(figures, at, now)) return false;
      if (curve !== Curve.CUSTOM) ease(curve);
      else if (!this.ease_by_function(link)) continue;
      const { keys, sites, is_dense } = links[(link + Link.LAYOUT) | 0] as Layout;
      if (width > LONG_LIST && is_dense && !finish) {
        store_list(object as unknown as number[], figures, at + Figure.CHANNELS, width);
        continue;
      }
      const eased = cell.value;
      for (
        let index = 0, figure = (at + Figure.CHANNELS) | 0;
        index < width;
        index = (index + 1) | 0, figure = (figure + 2) | 0
      ) {
        const value = figures[figure] + figures[(figure + 1) | 0] * eased;
        cell.value = finish ? Math.round(value) : value;
        store(sites[index], object, keys[index]);
      }
    }
    return true;
  }

  /** Whether a row's object is alive and still in its property, and the row is still there after the asking. */
  private passes_checks(link: number, object: Bag): boolean {
    const { links, property_at, life_test_at } = this;
    if (life_test_at && !(links[link + life_test_at] as (obj: unknown) => boolean)(links[link + life_test_at + 1]))
      return false;
    if (property_at && (links[link + property_at] as Bag)[links[link + property_at + 1] as Key] !== object)
      return false;
    return links[link + Link.OBJECT] === object;
  }

  /** Eases the progress in `cell`. Returns whether the row is still there, since a user's easing may do anything. */
  private ease_by_function(link: number): boolean {
    const { links } = this;
    const eased = (links[link + this.easing_at] as Easing)(cell.value);
    cell.value = Number.isFinite(eased) ? eased : check_weight(eased, (links[link] as Output).animation.motion);
    return links[link + Link.OBJECT] !== undefined;
  }
}

/** Puts a row's progress in `cell`, and returns whether it is clear of both edges of its span. */
function find_progress(figures: number[], at: number, now: number): boolean {
  const scale = figures[(at + Figure.SCALE) | 0];
  const t = (cell.value = (now - figures[at]) * scale);
  return Math.abs(t - 0.5) + Math.abs(scale) * SLACK < 0.5;
}

/** On its own, so that its store sees nothing but lists. The eased progress is in `cell`. */
function store_list(list: number[], figures: number[], at: number, length: number): void {
  const eased = cell.value;
  for (let index = 0; index < length; index++)
    list[index] = figures[at + 2 * index] + figures[at + 2 * index + 1] * eased;
}
