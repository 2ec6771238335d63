import { Curve } from '../easing/curve.js';
import { Interpolator, Mix } from '../property/interpolator.js';
import type { FrameWriter, Timebase } from '../scheduler/timebase.js';
import { span_of } from '../timing/span.js';
import type { Animation } from './animation.js';
import type { Output } from './output.js';
import { Column } from './rows.js';
import { Sheet } from './sheet.js';
import { StepHooks } from './step_hooks.js';

/** A row that falls back on its animation has that write all its outputs, so an animation with many gets no rows. */
const MOST_ROWS = 8;
/** How many rows each frame looks at for a death flag that their object has gained. */
const REVIEWED = 16;
/** An output that is wider than this gets a sheet to itself. */
const WIDEST_SHARED = 4;

let last_turn = 0;

/**
 * Writes everything that is playing on a timebase. Most outputs have a row of a sheet, which writes it without a look at
 * the animation. That is only for speed: any animation may be `unlisted`, and write itself, with the same result.
 */
export class WriteTable implements FrameWriter {
  private readonly sheets: Sheet[] = [];
  /** By width, columns and curve. */
  private readonly sheet_by_kind: (Sheet | undefined)[] = [];
  /** The animations with no rows, in the order started. They are written last, since they may read the others' values. */
  private readonly unlisted = new Set<Animation>();
  /** Those of them that need every frame. */
  private readonly stateful = new Set<Animation>();
  private hooks: StepHooks | undefined = undefined;
  /** The place in the order started of each animation that is, or has been, unlisted or hooked. */
  readonly turns = new Map<Animation, number>();
  /** Whether one has come back from a pause or a skip, and so is out of its turn. */
  private is_shuffled = false;
  private reviewed_sheet = 0;
  private reviewed_row = 0;
  private reviewed_unlisted = 0;

  constructor(private readonly timebase: Timebase) {}

  static of(timebase: Timebase): WriteTable {
    return timebase.use_writer(WriteTable);
  }

  get needs_every_frame(): boolean {
    return this.stateful.size > 0;
  }

  /**
   * Adds an animation, or adds it again after a change. It keeps its place in the order started.
   * @param turn The place that it had, if its clock has changed.
   */
  add(animation: Animation, turn?: number): void {
    const { motion, options } = animation;
    const { held, rate } = animation.fiber.clock;
    this.remove_rows(animation);
    if (options.on_step) (this.hooks ??= new StepHooks()).add(animation);
    const has_rows = rate > 0 && motion.is_steady && suits_rows(animation);
    if (turn && !(has_rows ? this.turns : this.unlisted).has(animation)) this.is_shuffled = true;
    if (turn || ((options.on_step || !has_rows) && !this.turns.has(animation)))
      this.turns.set(animation, turn ?? ++last_turn);
    if (has_rows || held) this.unlist(animation);
    else {
      this.unlisted.add(animation);
      if (motion.needs_every_frame) this.stateful.add(animation);
    }
    for (let output = has_rows ? animation.outputs : undefined; output; output = output.next) {
      if (output.sampler && !output.is_lost) this.add_row(output, (output.sampler as Interpolator).kind);
    }
    this.aim(animation);
  }

  /** Gives a plain animation's output a row, which is its last one if it can be, in place of its sampler. */
  add_plain(output: Output): Sheet {
    let sheet = output.last_sheet;
    if (sheet?.table !== this || sheet.take_back(output) === false) sheet = this.add_row(output, Mix.LINEAR);
    output.sampler = undefined;
    return sheet;
  }

  remove(animation: Animation): void {
    this.remove_rows(animation);
    this.unlist(animation);
    if (animation.options.on_step) this.hooks!.remove(animation);
    if (this.turns.size) this.turns.delete(animation);
  }

  private restore_order(): void {
    for (const [animation, turn] of [...this.turns].sort((a, b) => a[1] - b[1])) {
      this.remove(animation);
      this.add(animation, turn);
    }
    this.is_shuffled = false;
  }

  private remove_rows(animation: Animation): void {
    for (let output = animation.outputs; output; output = output.next) output.sheet?.remove(output);
  }

  private unlist(animation: Animation): void {
    if (this.unlisted.size && this.unlisted.delete(animation)) this.stateful.delete(animation);
  }

  private add_row(output: Output, mix: Mix): Sheet {
    output.sheet?.remove(output);
    const { options, life_test } = output.animation;
    const { curve } = options;
    const width = output.layout.keys.length;
    const columns =
      (output.follows ? Column.PROPERTY : 0) |
      (life_test === undefined ? 0 : Column.LIFE_TEST) |
      (curve === Curve.CUSTOM ? Column.EASING : 0) |
      (mix === Mix.PACKED ? Column.PACKED : mix === Mix.ROUNDED ? Column.ROUNDED : 0);
    const kind = ((width - 1) * Column.KINDS + columns) * (Curve.CUSTOM + 1) + curve;
    const sheet =
      (width <= WIDEST_SHARED ? this.sheet_by_kind[kind] : undefined) ?? this.add_sheet(kind, width, columns);
    sheet.add(output);
    return sheet;
  }

  private add_sheet(kind: number, width: number, columns: number): Sheet {
    const sheet = new Sheet(this, width, columns);
    if (width <= WIDEST_SHARED) {
      while (this.sheet_by_kind.length < kind) this.sheet_by_kind.push(undefined);
      this.sheet_by_kind[kind] = sheet;
    }
    this.sheets.push(sheet);
    return sheet;
  }

  /** Sets an animation's rows and its hook to the cycle under way. */
  aim(animation: Animation): void {
    const { options } = animation;
    if (!options.on_step && this.unlisted.size && this.unlisted.has(animation)) return;
    const span = span_of(options, animation.duration, animation.start_time, animation.fiber.clock);
    for (let output = animation.outputs; output; output = output.next) output.sheet?.aim(output, span, this.timebase);
    if (options.on_step) this.hooks!.aim(animation, span);
  }

  write_values(): void {
    const { sheets, timebase } = this;
    if (this.is_shuffled) this.restore_order();
    this.review_flags();
    let kept = 0;
    for (let index = 0; index < sheets.length; index++) {
      const sheet = sheets[index];
      if (sheet.size) sheet.write(timebase);
      if (sheet.size || sheet.width <= WIDEST_SHARED) sheets[kept++] = sheet;
    }
    if (kept < sheets.length) sheets.length = kept;
    if (this.unlisted.size) this.write_unlisted();
  }

  private write_unlisted(): void {
    // One that a setter starts comes at the end, and must not be able to keep the frame from ending.
    let left = this.unlisted.size;
    // As the rows do, they take turns to look for a death flag.
    const reviewed = (this.reviewed_unlisted = (this.reviewed_unlisted + 1) % Math.ceil(left / REVIEWED)) * REVIEWED;
    for (const animation of this.unlisted) {
      if (!left--) return;
      try {
        if (animation.options.on_step || (left >= reviewed && left < reviewed + REVIEWED)) animation.write_and_aim();
        else animation.write_frame();
      } catch (error) {
        animation.fail(error);
      }
    }
  }

  call_hooks(): void {
    this.hooks?.call(this.timebase);
  }

  /** Looking for every flag on every row would cost more than the rest of the row, so the rows take turns. */
  private review_flags(): void {
    const { sheets } = this;
    for (let count = REVIEWED, laps = sheets.length; count && laps;) {
      const sheet = sheets[(this.reviewed_sheet %= sheets.length)];
      if (this.reviewed_row < sheet.size) {
        sheet.review_flags(this.reviewed_row++);
        count--;
      }
      if (this.reviewed_row < sheet.size) continue;
      this.reviewed_sheet++;
      this.reviewed_row = 0;
      laps--;
    }
  }
}

function suits_rows({ outputs, options }: Animation): boolean {
  let rows = 0;
  for (let output = outputs; output; output = output.next) {
    const { sampler } = output;
    if (!sampler || output.is_lost) continue;
    if (!output.is_intact || output.assigns || output.terms || ++rows > MOST_ROWS) return false;
    const kind = sampler instanceof Interpolator ? sampler.kind : Mix.OTHER;
    // A curve that never overshoots needs no clamping.
    if (kind === Mix.OTHER || (kind === Mix.CLAMPED && options.curve >= Curve.BACK)) return false;
  }
  return true;
}
