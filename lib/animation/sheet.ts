import { Curve, ease_cell, type Easing } from '../easing/curve.js';
import { cell as shared_cell } from '../jit/cell.js';
import { store as store_at } from '../jit/store.js';
import type { Interpolator } from '../property/interpolator.js';
import type { Layout } from '../property/layout.js';
import { lerp_packed } from '../property/lerp.js';
import type { Bag, Key } from '../property/shape.js';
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
  KINDS = 8,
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
  /** With one channel, its key and its store site. With more, their layout. */
  KEY,
  LAYOUT = KEY,
  SITE,
  OTHERS,
}

/** Passed in place of the number, which a call would box. */
interface Time {
  readonly now: number;
}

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
  private readonly is_packed: boolean;
  /** The rows that have been removed since the last pass began. A new row takes one of them, except during a pass. */
  private readonly free: number[] = [];
  private is_writing = false;
  /** Where the pass has got to. */
  private cursor = 0;

  constructor(
    private readonly curve: Curve,
    readonly width: number,
    columns: number,
  ) {
    let links = width === 1 ? Link.OTHERS : Link.SITE;
    const place = (is_there: number | boolean, count: number): number => (is_there ? (links += count) - count : 0);
    this.property_at = place(columns & Column.PROPERTY, 2);
    this.life_test_at = place(columns & Column.LIFE_TEST, 2);
    this.easing_at = place(curve === Curve.CUSTOM, 1);
    this.is_packed = (columns & Column.PACKED) !== 0;
    this.links_per_row = links;
    this.figures_per_row = Figure.CHANNELS + 2 * width;
  }

  /** How many rows it has, free ones included. */
  get size(): number {
    return this.rows;
  }

  output_at(row: number): Output | undefined {
    return this.links[row * this.links_per_row] as Output | undefined;
  }

  /** Gives an output a row, which `aim` fills in. */
  add(output: Output): void {
    const { links, free, property_at, life_test_at, easing_at } = this;
    const row = free.length && !this.is_writing ? free.pop()! : this.add_row();
    const at = row * this.links_per_row;
    const { layout } = output;
    output.sheet = this;
    output.row = row;
    links[at + Link.OUTPUT] = output;
    links[at + Link.OBJECT] = output.object;
    if (this.width > 1) links[at + Link.LAYOUT] = layout;
    else {
      links[at + Link.KEY] = layout.keys[0];
      links[at + Link.SITE] = layout.sites[0];
    }
    if (property_at) {
      links[at + property_at] = output.host;
      links[at + property_at + 1] = output.key;
    }
    if (life_test_at) {
      links[at + life_test_at] = output.animation.life_test;
      links[at + life_test_at + 1] = output.animation.motion.mortal;
    }
    if (easing_at) links[at + easing_at] = output.animation.options.easing;
  }

  private add_row(): number {
    const { figures, links } = this;
    if (this.rows * this.links_per_row === links.length) {
      for (let count = this.figures_per_row; count > 0; count--) figures.push(0.5);
      for (let count = this.links_per_row; count > 0; count--) links.push(undefined);
    }
    return this.rows++;
  }

  aim(output: Output, span: Readonly<Span>): void {
    const { figures } = this;
    const { ends } = output.sampler as Interpolator;
    const { weight, direction } = span;
    const at = output.row * this.figures_per_row;
    figures[at + Figure.ORIGIN] = span.origin;
    figures[at + Figure.SCALE] = span.scale;
    for (let index = 0; index < ends.length; index += 2) {
      const from = ends[index];
      const to = ends[index + 1];
      figures[at + Figure.CHANNELS + index] = weight === 1 ? to : from + (to - from) * weight;
      figures[at + Figure.CHANNELS + index + 1] = (to - from) * direction;
    }
  }

  remove(output: Output): void {
    const { row } = output;
    output.sheet = undefined;
    this.figures[row * this.figures_per_row + Figure.SCALE] = 0;
    // During a pass the row keeps its output, since a setter may yet throw.
    this.clear_links(row, this.is_writing ? Link.OBJECT : Link.OUTPUT);
    this.free.push(row);
  }

  /** Lets go of the game's objects. */
  private clear_links(row: number, first: Link): void {
    const { links, links_per_row } = this;
    for (let at = first; at < links_per_row; at++) links[row * links_per_row + at] = undefined;
  }

  /** Fills the free rows with the last ones. */
  private close_gaps(): void {
    const { figures, links, free, figures_per_row, links_per_row } = this;
    while (free.length) {
      const row = free.pop()!;
      while (this.rows && links[(this.rows - 1) * links_per_row + Link.OBJECT] === undefined) {
        links[--this.rows * links_per_row] = undefined;
      }
      if (row >= this.rows) continue;
      const last = --this.rows;
      this.output_at(last)!.row = row;
      for (let at = 0; at < figures_per_row; at++)
        figures[row * figures_per_row + at] = figures[last * figures_per_row + at];
      for (let at = 0; at < links_per_row; at++) links[row * links_per_row + at] = links[last * links_per_row + at];
      this.clear_links(last, Link.OUTPUT);
    }
    // Storage that is left over from a burst goes back.
    if (this.rows || links.length <= 4096 * links_per_row) return;
    links.length = figures.length = 0;
  }

  write(time: Time): void {
    if (this.free.length) this.close_gaps();
    const { rows } = this;
    this.cursor = 0;
    this.is_writing = true;
    // The last call has no rows. V8 can get stuck entering a loop from unoptimised code, and a call that returns frees it.
    for (let is_last = !rows; !is_last;) {
      is_last = this.cursor >= rows || rows <= BATCH;
      const end = Math.min(this.cursor + BATCH, rows);
      try {
        if (this.width === 1 ? this.write_numbers(end, time) : this.write_vectors(end, time)) continue;
        const output = this.output_at(this.cursor)!;
        if (output.sheet === this && output.row === this.cursor) output.animation.write_frame();
      } catch (error) {
        this.output_at(this.cursor)!.animation.fail(error);
      }
      this.cursor++;
      is_last = false;
    }
    this.is_writing = false;
    if (this.free.length) this.close_gaps();
  }

  /**
   * The hot loops. Each returns false at a row that needs its animation, and leaves that to `write`, so that all the room
   * that V8 has for inlining goes to the curves and to the objects' setters. A call that is not inlined boxes its numbers.
   * Each `| 0` spares an overflow check, which together were a fifth of a row's time.
   */
  private write_numbers(end: number, time: Time): boolean {
    const { figures, links, links_per_row, curve, is_packed } = this;
    const has_checks = links_per_row > Link.OTHERS;
    const now = +time.now;
    let row = this.cursor;
    try {
      for (; row < end; row = (row + 1) | 0) {
        const at = row << 2;
        const link = Math.imul(row, links_per_row);
        if (!find_progress(figures, at, now)) return false;
        if (!has_checks) ease(curve);
        else if (!this.check_and_ease(link)) return false;
        const base = figures[at | Figure.CHANNELS];
        const gain = figures[at | (Figure.CHANNELS + 1)];
        cell.value = is_packed ? lerp_packed(base, base + gain, cell.value) : base + gain * cell.value;
        store(
          links[(link + Link.SITE) | 0] as number,
          links[(link + Link.OBJECT) | 0] as Bag,
          links[(link + Link.KEY) | 0] as Key,
        );
      }
      return true;
    } finally {
      this.cursor = row;
    }
  }

  private write_vectors(end: number, time: Time): boolean {
    const { figures, links, figures_per_row, links_per_row, width } = this;
    const now = +time.now;
    for (let row = this.cursor; row < end; this.cursor = row = (row + 1) | 0) {
      const at = Math.imul(row, figures_per_row);
      const link = Math.imul(row, links_per_row);
      if (!find_progress(figures, at, now) || !this.check_and_ease(link)) return false;
      const object = links[(link + Link.OBJECT) | 0] as Bag;
      const { keys, sites, is_dense } = links[(link + Link.LAYOUT) | 0] as Layout;
      if (width > LONG_LIST && is_dense) {
        store_list(object as unknown as number[], figures, at + Figure.CHANNELS, width);
        continue;
      }
      const eased = cell.value;
      for (
        let index = 0, figure = (at + Figure.CHANNELS) | 0;
        index < width;
        index = (index + 1) | 0, figure = (figure + 2) | 0
      ) {
        cell.value = figures[figure] + figures[(figure + 1) | 0] * eased;
        store(sites[index], object, keys[index]);
      }
    }
    return true;
  }

  /**
   * Eases the progress in `cell`, and returns whether the row may be written: its object is alive and still in its
   * property, and the row is still there after whatever users' code this has run.
   */
  private check_and_ease(link: number): boolean {
    const { links, property_at, life_test_at, easing_at } = this;
    const object = links[link + Link.OBJECT];
    const progress = cell.value;
    if (life_test_at && !(links[link + life_test_at] as (obj: unknown) => boolean)(links[link + life_test_at + 1]))
      return false;
    if (property_at && (links[link + property_at] as Bag)[links[link + property_at + 1] as Key] !== object)
      return false;
    cell.value = progress;
    if (easing_at) this.ease_by_function(link);
    else ease(this.curve);
    return links[link + Link.OBJECT] === object;
  }

  private ease_by_function(link: number): void {
    const eased = (this.links[link + this.easing_at] as Easing)(cell.value);
    cell.value = Number.isFinite(eased) ? eased : check_weight(eased, (this.links[link] as Output).animation.motion);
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
