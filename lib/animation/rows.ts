/** How a sheet's rows are laid out, and the hot loops that write them. The build inlines `ease_inside` and `store` here. */
import { Curve, ease_inside, type Easing } from '../easing/curve.js';
import { cell as shared_cell } from '../jit/cell.js';
import { BY_SETTER as shared_by_setter, store, store_cell } from '../jit/store.js';
import type { Layout } from '../property/layout.js';
import { lerp_packed } from '../property/lerp.js';
import type { Bag, Key } from '../property/shape.js';
import { check_weight } from '../timing/cycle.js';
import { Precision } from '../timing/time.js';
import type { Output } from './output.js';

// V8 takes a constant for granted, but looks an import up again for every row.
const cell = shared_cell;
const BY_SETTER = shared_by_setter;

/** What the rows of a sheet have besides the usual. */
export const enum Column {
  /** The property that must still hold the row's object: its host and its key. */
  PROPERTY = 1,
  /** A test of life, and the object to ask it about. */
  LIFE_TEST = 2,
  /** A user's easing function. */
  EASING = 4,
  /** The ends are `0xRRGGBB` colours. */
  PACKED = 8,
  /** Each channel is rounded to a whole number. */
  ROUNDED = 16,
  KINDS = 32,
}

/** A row's numbers are its span's origin and scale, and then the two ends of each channel. */
export const enum Figure {
  ORIGIN,
  SCALE,
  CHANNELS,
}

/** A row's links are these, and then its sheet's columns. */
export const enum Link {
  OUTPUT,
  /** A free row has none. */
  OBJECT,
  /** With one channel, its key. With more, their layout. */
  KEY,
  /** The curve, and above that the store site of the first channel. */
  CODE,
  COLUMNS,
}

export const enum Code {
  CURVE_BITS = 6,
  CURVE = (1 << CURVE_BITS) - 1,
}

/** A list with more channels than this gets a loop of its own. */
const LONG_LIST = 16;

/** Passed in place of the number, which a call would box. */
export interface Time {
  readonly now: number;
}

/** Rows of one width, with the same columns. Each eases every channel of one output from one end to the other. */
export class Rows {
  protected readonly figures: number[] = [];
  protected readonly links: unknown[] = [];
  protected readonly figures_per_row: number;
  protected readonly links_per_row: number;
  /** Where in a row's links each column is, or 0. */
  protected readonly property_at: number;
  protected readonly life_test_at: number;
  protected readonly easing_at: number;
  /** Where the pass has got to. */
  protected cursor = 0;

  constructor(
    readonly width: number,
    protected readonly columns: number,
  ) {
    let links = Link.COLUMNS;
    const place = (column: Column, count: number): number => (columns & column ? (links += count) - count : 0);
    this.property_at = place(Column.PROPERTY, 2);
    this.life_test_at = place(Column.LIFE_TEST, 2);
    this.easing_at = place(Column.EASING, 1);
    this.links_per_row = links;
    this.figures_per_row = Figure.CHANNELS + 2 * width;
  }

  /** Writes from the cursor up to `end`. Returns false at a row that needs its animation, and leaves the cursor there. */
  protected write_rows(end: number, time: Time): boolean {
    return this.width === 1 && !this.columns ? this.write_numbers(end, time) : this.write_any(end, time);
  }

  /**
   * A copy of `write_any` for the commonest rows, which have one number and no columns. It is there only for speed. In
   * both, each `| 0` spares an overflow check.
   */
  private write_numbers(end: number, time: Time): boolean {
    const { figures, links } = this;
    const now = +time.now;
    let row = this.cursor;
    try {
      for (; row < end; row = (row + 1) | 0) {
        // It has four figures and four links.
        const at = row << 2;
        const obj = links[at | Link.OBJECT] as Bag | undefined;
        if (obj === undefined) continue;
        const scale = figures[at | Figure.SCALE];
        const t = (now - figures[at]) * scale;
        const code = links[at | Link.CODE] as number;
        let curve = code & Code.CURVE;
        if (!is_clear(t, scale)) {
          if (!is_start(t, scale)) return false;
          curve = Curve.LINEAR;
        }
        const eased = ease_inside(curve, t);
        const from = figures[at | Figure.CHANNELS];
        const value = from + (figures[at | (Figure.CHANNELS + 1)] - from) * eased;
        const site = code >> Code.CURVE_BITS;
        const key = links[at | Link.KEY] as Key;
        if (site < BY_SETTER) store(site, obj, key, value);
        else {
          cell.value = value;
          store_cell(site, obj, key);
        }
      }
      return true;
    } finally {
      this.cursor = row;
    }
  }

  private write_any(end: number, time: Time): boolean {
    const { figures, links, figures_per_row, links_per_row, width, columns } = this;
    const now = +time.now;
    let row = this.cursor;
    try {
      for (; row < end; row = (row + 1) | 0) {
        const link = Math.imul(row, links_per_row);
        const obj = links[(link + Link.OBJECT) | 0] as Bag | undefined;
        if (obj === undefined) continue;
        if (columns & (Column.PROPERTY | Column.LIFE_TEST) && !this.passes_checks(link, obj)) return false;

        let at = Math.imul(row, figures_per_row);
        const scale = figures[(at + Figure.SCALE) | 0];
        const t = (now - figures[at]) * scale;
        const code = links[(link + Link.CODE) | 0] as number;
        let curve = code & Code.CURVE;
        if (!is_clear(t, scale)) {
          if (!is_start(t, scale)) return false;
          curve = Curve.LINEAR;
        }
        let eased = ease_inside(curve, t);
        if (columns & Column.EASING) {
          cell.value = t;
          if (!this.ease_by_function(link)) continue;
          eased = cell.value;
        }

        const layout = links[(link + Link.KEY) | 0] as Layout;
        if (width > LONG_LIST && layout.is_dense && !(columns & Column.ROUNDED)) {
          cell.value = eased;
          store_list(obj as unknown as number[], figures, at + Figure.CHANNELS, width);
          continue;
        }
        for (let channel = 0; channel < width; channel = (channel + 1) | 0) {
          const key = width > 1 ? layout.keys[channel] : (layout as unknown as Key);
          const site = width > 1 ? layout.sites[channel] : code >> Code.CURVE_BITS;
          // Steps over two figures: first the origin and the scale, and then each channel's ends.
          at = (at + 2) | 0;
          let value = figures[at] + (figures[(at + 1) | 0] - figures[at]) * eased;
          if (columns & Column.ROUNDED) value = Math.round(value);
          else if (columns & Column.PACKED) {
            cell.value = eased;
            value = mix_packed(figures, at);
          }
          if (site < BY_SETTER) store(site, obj, key, value);
          else {
            cell.value = value;
            store_cell(site, obj, key);
          }
        }
      }
      return true;
    } finally {
      this.cursor = row;
    }
  }

  /** Whether a row's object is alive and still in its property, and the row is still there after the asking. */
  protected passes_checks(link: number, object: Bag): boolean {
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

/** Whether a row's progress is clear of both edges of its span. */
const is_clear = (t: number, scale: number): boolean => Math.abs(t - 0.5) + Math.abs(scale) * Precision.SLACK < 0.5;

/**
 * Whether a row's span starts at this very time, as after a step that ends on a frame. Every built-in curve counts as 0
 * there, though not every formula gives that, so the loops use the linear one.
 */
const is_start = (t: number, scale: number): boolean => t === 0 && scale > 0;

/** The eased progress is in `cell`. */
const mix_packed = (figures: number[], at: number): number => lerp_packed(figures[at], figures[at + 1], cell.value);

/** On its own, so that its store sees nothing but lists. The eased progress is in `cell`. */
function store_list(list: number[], figures: number[], at: number, length: number): void {
  const eased = cell.value;
  for (let index = 0; index < length; index++, at += 2)
    list[index] = figures[at] + (figures[at + 1] - figures[at]) * eased;
}
