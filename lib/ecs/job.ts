import { Curve, clamp } from '../easing/curve.js';
import { length_of, locate, turns_back, type RepeatMode, type Timing } from '../timing/cycle.js';
import { read_repeat, read_repeat_mode } from '../timing/options.js';
import { lerp, lerp_packed } from '../values/lerp.js';
import { cell } from '../cell.js';
import { is_packed } from '../values/part.js';
import type { Bag, Key } from '../values/shape.js';
import { store } from '../values/store.js';
import { Field, type Binding } from './binding.js';
import type { TweenComponent } from './component.js';

/** One component on its way through an update. Its numbers go from stage to stage in fields, where they are not boxed. */
export class Job<Id> implements Timing {
  curve = Curve.LINEAR;
  readonly easing = undefined;
  repeat = 1;
  repeat_mode: RepeatMode = 'restart';
  readonly repeat_delay = 0;

  component: TweenComponent<Id> = undefined!;
  binding: Binding = undefined!;
  /** Null also for a component that makes no sense. */
  target: Id | null = null;
  entity: object | undefined = undefined;
  field = Field.MISSING;
  from = 0.5;
  to = 0.5;
  duration = 0.5;
  elapsed = 0.5;
  cycle = 0.5;
  progress = 0.5;
  weight = 0.5;
  value = 0.5;
  finishes = false;

  /** Takes what it needs from the component, and returns whether that makes sense. A bad repeat throws. */
  read(): boolean {
    const { component } = this;
    const { from, to, duration, elapsed, repeat, repeat_mode } = component;
    const curve = this.binding.curve_of(component);
    if (curve === undefined || typeof from !== 'number' || typeof to !== 'number') return false;
    if (typeof duration !== 'number' || (typeof elapsed !== 'number' && elapsed !== undefined)) return false;
    this.curve = curve;
    this.from = from;
    this.to = to;
    this.duration = duration;
    this.elapsed = elapsed === undefined ? 0 : elapsed;
    this.repeat = component.loop ? Infinity : 1;
    if (repeat !== undefined && !component.loop) this.repeat = read_repeat(repeat, 'TweenSystem');
    this.repeat_mode = repeat_mode === undefined ? 'restart' : read_repeat_mode(repeat_mode, 'TweenSystem');
    return Number.isFinite(from + to + duration + this.elapsed);
  }

  /** Finds the cycle and progress, and keeps `elapsed` within the tween. */
  place(): void {
    if (this.duration <= 0) this.collapse();
    const { duration } = this;
    const { cycle, progress } = locate(this, duration, this.elapsed);
    this.cycle = cycle;
    this.progress = progress;
    this.finishes = progress === 1 && cycle === this.repeat - 1;
    if (this.finishes) this.elapsed = length_of(this, duration);
    else if (cycle && this.repeat === Infinity && this.repeat_mode !== 'incremental') {
      this.elapsed -= (turns_back(this) ? cycle - (cycle % 2) : cycle) * duration;
    }
  }

  /** A tween of no duration is over at once, even if it loops. */
  private collapse(): void {
    this.duration = this.elapsed = 0;
    if (this.repeat === Infinity) this.repeat = 1;
  }

  /** Writes any field but a plain number. Colours follow the same rules as in a tween. */
  write_special(binding: Binding, field: Field): void {
    const { from, to } = this;
    const adds = this.repeat_mode === 'incremental';
    if (field === Field.TINT) {
      if (!adds && is_packed(from, to)) this.value = lerp_packed(from, to, this.weight);
    } else if (field !== Field.VECTOR && !adds) this.value = lerp(from, to, clamp(this.weight));
    if (field < Field.VECTOR) return this.store(binding.site, binding.host, binding.key);
    const { value, keys, sites } = binding.vector!;
    for (let index = 0; index < keys.length; index++) this.store(sites[index], value, keys[index]);
  }

  store(site: number, obj: Bag, key: Key): void {
    cell.value = this.value;
    store(site, obj, key);
  }
}
