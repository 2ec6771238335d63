import { Curve } from '../easing/curve.js';
import { flag_test_of } from '../property/alive.js';
import { cell } from '../jit/cell.js';
import { store_cell } from '../jit/store.js';
import { Interpolator } from '../property/interpolator.js';
import { lerp } from '../property/lerp.js';
import type { Bag, Key } from '../property/shape.js';
import type { Clock } from '../scheduler/clock.js';
import type { Span } from '../timing/span.js';
import type { Output } from './output.js';
import { Code, Figure, Link, Rows, type Time } from './rows.js';

/**
 * Hands out the rows of one kind, and writes them. Most of its rows share a curve, so that the processor can predict the
 * loop's branches. At the end of a cycle, or if anything else is out of the ordinary, a row leaves the frame to its
 * animation.
 */
export class Sheet extends Rows {
  private rows = 0;
  /** Whether it has had a row whose object is inside the one that the user named, as a `position` is. */
  private has_had_inner_objects = false;
  /** How many rows are free. They stay as gaps until they are used again or are worth closing, so the rest keep their order. */
  private gaps = 0;
  private is_writing = false;
  /** The rows that have been removed during the pass. */
  private readonly removed: number[] = [];
  /** Rows that were free when they were listed. */
  private readonly offered: number[] = [];

  constructor(
    readonly table: object,
    width: number,
    columns: number,
  ) {
    super(width, columns);
  }

  /** How many rows it has, free ones included. */
  get size(): number {
    return this.rows;
  }

  /** Has a row's animation look for a death flag that its object has gained. Mostly the row can rule that out. */
  review_flags(row: number): void {
    const object = this.links[row * this.links_per_row + Link.OBJECT] as Bag | undefined;
    if (object === undefined) return;
    const output = this.output_at(row)!;
    try {
      if (this.life_test_at || this.has_had_inner_objects || flag_test_of(object)) output.animation.review_flags();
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
  take_back(output: Output): boolean {
    const { options, life_test } = output.animation;
    const row = output.row < 0 ? ~output.row : output.row;
    const has_same_columns =
      (options.curve === Curve.CUSTOM) === (this.easing_at !== 0) &&
      (life_test !== undefined) === (this.life_test_at !== 0);
    if (row >= this.rows || this.is_writing || !has_same_columns) return false;
    const occupant = this.output_at(row);
    if (occupant === undefined) this.occupy(row, output);
    else if (occupant !== output) return false;
    this.set_up(output);
    return true;
  }

  /** Gives an output a row, whose figures are still to be set. */
  add(output: Output): void {
    const last = ~output.row;
    // One that a setter has set afresh keeps its place in the pass, so that it is written once.
    const stays = output.last_sheet === this && this.output_at(last) === output;
    if (stays) this.free(last);
    output.last_sheet = this;
    if (output.object !== output.root) this.has_had_inner_objects = true;
    this.occupy(stays ? last : this.take_row(), output);
    this.set_up(output);
  }

  private occupy(row: number, output: Output): void {
    const { links } = this;
    const { layout } = output;
    const at = row * this.links_per_row;
    output.row = row;
    this.gaps--;
    links[at + Link.OUTPUT] = output;
    links[at + Link.OBJECT] = output.object;
    links[at + Link.KEY] = this.width > 1 ? layout : layout.keys[0];
    links[at + Link.CODE] = layout.sites[0] << Code.CURVE_BITS;
  }

  /** Fills in what a row takes from its output's animation. */
  private set_up(output: Output): void {
    const at = output.row * this.links_per_row;
    this.set_curve(at, this.easing_at ? Curve.LINEAR : output.animation.options.curve);
    if (this.columns) this.fill_columns(at, output);
  }

  private set_curve(at: number, curve: Curve): void {
    this.links[at + Link.CODE] = ((this.links[at + Link.CODE] as number) & ~Code.CURVE) | curve;
  }

  private fill_columns(at: number, { host, key, animation }: Output): void {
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

  /** Has a free row handed out again, since its output will not be back for it. */
  offer(row: number): void {
    if (this.offered.length < this.rows) this.offered.push(row);
  }

  private is_free(row: number): boolean {
    return row < this.rows && this.output_at(row) === undefined;
  }

  private take_row(): number {
    const { offered } = this;
    while (offered.length > 0 && !this.is_writing) {
      const row = offered.pop()!;
      if (this.is_free(row)) return row;
    }
    return this.add_row();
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
    const { figures } = this;
    const sampler = output.sampler as Interpolator;
    const piece = sampler.piece_of?.(span, time.now);
    const { ends } = piece ?? sampler;
    const { origin, scale, weight, direction } = piece ?? span;
    if (piece) this.set_curve(output.row * this.links_per_row, piece.curve);
    const at = output.row * this.figures_per_row;
    figures[at + Figure.ORIGIN] = origin;
    figures[at + Figure.SCALE] = scale;
    for (let index = 0; index < ends.length; index += 2) {
      const from = ends[index];
      const to = ends[index + 1];
      figures[at + Figure.CHANNELS + index] = lerp(from, to, weight);
      figures[at + Figure.CHANNELS + index + 1] = lerp(from, to, weight + direction);
    }
  }

  /** In place of `aim`, for one cycle that starts now. */
  set_span(row: number, clock: Clock, duration: number): void {
    const at = row * this.figures_per_row;
    this.figures[at + Figure.ORIGIN] = clock.timebase.now;
    this.figures[at + Figure.SCALE] = clock.rate / duration;
  }

  set_ends(row: number, channel: number, from: number, to: number): void {
    const at = row * this.figures_per_row + Figure.CHANNELS + 2 * channel;
    this.figures[at] = from;
    this.figures[at + 1] = to;
  }

  /** The sampler that a row stands in for. */
  sampler_at(row: number): Interpolator {
    const { figures_per_row } = this;
    return new Interpolator(this.figures.slice(row * figures_per_row + Figure.CHANNELS, (row + 1) * figures_per_row));
  }

  /** Whether a row's object is alive, and still in its property. */
  is_sound(row: number): boolean {
    const at = row * this.links_per_row;
    return !this.columns || this.passes_checks(at, this.links[at + Link.OBJECT] as Bag);
  }

  /** Takes away the row of a plain step, and writes its exact targets. */
  finish(output: Output): void {
    const { links } = this;
    const { row } = output;
    const at = row * this.links_per_row;
    const object = links[at + Link.OBJECT] as Bag;
    const sampler = this.width > 1 ? output.sampler : undefined;
    output.sampler = sampler;
    this.vacate(output);
    if (sampler !== undefined) return output.write(sampler, 1);
    cell.value = this.figures[row * this.figures_per_row + Figure.CHANNELS + 1];
    store_cell((links[at + Link.CODE] as number) >> Code.CURVE_BITS, object, links[at + Link.KEY] as Key);
  }

  remove(output: Output): void {
    output.recover_sampler();
    this.offer(output.row);
    this.vacate(output);
  }

  private vacate(output: Output): void {
    const { row } = output;
    output.row = ~row;
    this.links[row * this.links_per_row + Link.OBJECT] = undefined;
    // During a pass the row keeps its output, since a setter may yet throw.
    if (this.is_writing) this.removed.push(row);
    else this.free(row);
  }

  /** Lets go of the game's objects. */
  private free(row: number): void {
    const { links, links_per_row } = this;
    links[row * links_per_row + Link.OUTPUT] = undefined;
    for (let at = Link.COLUMNS; at < links_per_row; at++) links[row * links_per_row + at] = undefined;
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
    this.gaps = this.offered.length = 0;
    // Storage that is left over from a burst goes back.
    if (!kept && links.length > 4096 * links_per_row) links.length = figures.length = 0;
  }

  write(time: Time): void {
    if (this.is_sparse(0)) this.close_gaps();
    const { rows } = this;
    this.cursor = 0;
    this.is_writing = true;
    for (; this.cursor < rows; this.cursor++) {
      try {
        if (!this.write_rows(rows, time) && this.links[this.cursor * this.links_per_row + Link.OBJECT])
          this.output_at(this.cursor)!.animation.write_and_aim();
      } catch (error) {
        this.output_at(this.cursor)!.animation.fail(error);
      }
    }
    this.is_writing = false;
    while (this.removed.length) {
      const row = this.removed.pop()!;
      if (!this.is_free(row) && !this.links[row * this.links_per_row + Link.OBJECT]) this.free(row);
    }
  }
}
