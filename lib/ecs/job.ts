import { cell as shared_cell } from '../jit/cell.js';
import { Curve, clamp, ease_cell, type Easing } from '../easing/curve.js';
import {
  length_of,
  locate,
  point_on_curve,
  turns_back,
  weight_of_height,
  type RepeatMode,
  type Timing,
} from '../timing/cycle.js';
import { read_repeat, read_repeat_mode } from '../timing/options.js';
import { Precision, after } from '../timing/time.js';
import { lerp, lerp_packed } from '../property/lerp.js';
import { is_packed } from '../property/shape.js';
import { Field, type Lookup } from './lookup.js';
import type { TweenComponent } from './component.js';
import { overwrite } from '../jit/overwrite.js';

const cell = shared_cell;

/** Plays one component after another. Its numbers go from method to method in fields, where they are not boxed. */
export class Job implements Timing {
  curve = Curve.LINEAR;
  easing: Easing | undefined = undefined;
  repeat = 1;
  repeat_mode: RepeatMode = 'restart';
  readonly repeat_delay = 0;

  dt = 0.5;
  /** Whether the last component that it played has finished. */
  has_finished = false;
  private from = 0.5;
  private to = 0.5;
  private duration = 0.5;
  private elapsed = 0.5;
  private cycle = 0.5;
  private weight = 0.5;
  private is_written = false;
  /**
   * V8 inlines only so much into one function, and boxes the numbers of every other call. Calling these from a list
   * keeps them from being inlined together.
   */
  private readonly stages = [this.place.bind(this), this.ease.bind(this), this.write.bind(this)];

  /** Advances a component and writes the field that its lookup has found. Returns whether it could, or throws. */
  play(component: TweenComponent<unknown>, lookup: Lookup): boolean {
    const { from, to, duration, elapsed: before, loop, repeat, repeat_mode } = component;
    const curve = lookup.curve_of(component);
    if (curve === undefined || typeof from !== 'number' || typeof to !== 'number') return false;
    if (typeof duration !== 'number' || (typeof before !== 'number' && before !== undefined)) return false;
    const elapsed = after(before === undefined ? 0 : before, this.dt);
    if (!Number.isFinite(from + to + duration + elapsed)) return false;
    const plays = loop ? Infinity : repeat === undefined ? 1 : read_repeat(repeat, 'TweenSystem');
    const mode = repeat_mode === undefined ? 'restart' : read_repeat_mode(repeat_mode, 'TweenSystem');
    this.has_finished = false;

    // Most are plain numbers in their first cycle, where repeats make no difference. This halves their cost.
    const is_built_in = typeof curve === 'number';
    if (is_built_in && elapsed > 0 && elapsed < duration - Precision.SLACK && lookup.kind === Field.NUMBER) {
      cell.value = elapsed / duration;
      ease_cell(curve);
      cell.value = lerp(from, to, cell.value);
      if (Number.isFinite(cell.value) && overwrite(lookup.site, lookup.host, lookup.key)) {
        component.elapsed = elapsed;
        return true;
      }
    }

    this.curve = is_built_in ? curve : Curve.CUSTOM;
    this.easing = is_built_in ? undefined : curve;
    this.repeat = plays;
    this.repeat_mode = mode;
    this.from = from;
    this.to = to;
    this.duration = duration;
    this.elapsed = elapsed;
    for (let stage = 0; stage < this.stages.length; stage++) this.stages[stage](lookup);
    if (!this.is_written) return false;
    component.elapsed = this.elapsed;
    if (this.has_finished) component.playing = false;
    return true;
  }

  /** Finds the cycle and progress, and keeps `elapsed` within the tween. */
  private place(): void {
    if (this.duration <= 0) this.collapse();
    const { duration } = this;
    const { cycle, progress } = locate(this, duration, this.elapsed);
    this.cycle = cycle;
    cell.value = point_on_curve(this, cycle, progress);
    this.has_finished = progress === 1 && cycle === this.repeat - 1;
    if (this.has_finished) this.elapsed = length_of(this, duration);
    else if (cycle && this.repeat === Infinity && this.repeat_mode !== 'incremental') {
      this.elapsed -= (turns_back(this) ? cycle - (cycle % 2) : cycle) * duration;
    }
  }

  /** A tween of no duration is over at once, even if it loops. */
  private collapse(): void {
    this.duration = this.elapsed = 0;
    if (this.repeat === Infinity) this.repeat = 1;
  }

  private ease(): void {
    if (this.easing) cell.value = this.easing(cell.value);
    else if (cell.value > 0 && cell.value < 1) ease_cell(this.curve);
  }

  private write(lookup: Lookup): void {
    this.weight = weight_of_height(this, this.cycle, cell.value);
    this.is_written = this.mix(lookup.kind) && overwrite(lookup.site, lookup.host, lookup.key);
    const vector = this.is_written ? undefined : lookup.find_vector();
    if (!vector || !this.mix(vector.kind)) return;
    vector.fill();
    this.is_written = true;
  }

  /** Puts the value in `cell`, and returns whether it is fit to write. Colours follow the same rules as in a tween. */
  private mix(kind: Field): boolean {
    const { from, to, weight } = this;
    const field = this.repeat_mode === 'incremental' ? Field.NUMBER : kind;
    if (field === Field.TINT && is_packed(from, to)) cell.value = lerp_packed(from, to, weight);
    else cell.value = lerp(from, to, field === Field.COLOUR ? clamp(weight) : weight);
    return Number.isFinite(cell.value);
  }
}
