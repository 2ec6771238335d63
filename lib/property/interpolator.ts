/** The ways to mix two ends. One is chosen for each value when its tween is planned. */
import { clamp, type Curve } from '../easing/curve.js';
import { check_finite, expected, refuse, show, type Source } from '../errors.js';
import type { Lerp, Options } from '../timing/options.js';
import type { Span } from '../timing/span.js';
import type { Binding, Sampler } from './binding.js';
import { blend_quaternions, half_angle, lerp_packed, type Blend } from './lerp.js';
import { is_list } from './shape.js';

/** Stands for a start value that is to be read from the property. */
export const UNREAD = NaN;

/** How an interpolator mixes. The write table can do all but `OTHER` by itself. */
export const enum Mix {
  LINEAR,
  /** Linear, but never past either end. */
  CLAMPED,
  PACKED,
  /** Linear, and rounded to whole numbers. */
  ROUNDED,
  /** Linear in pieces, each with a curve of its own. */
  PIECES,
  OTHER,
}

/** A stretch of time in which some ends are mixed in a straight line, along a built-in curve. */
export interface Piece extends Span {
  ends: readonly number[];
  curve: Curve;
}

/** Mixes each channel in a straight line. A weight of 0 gives the start value, and 1 the target. */
export class Interpolator implements Sampler {
  /** @param ends The start value and the target of each channel in turn. */
  constructor(readonly ends: number[]) {}

  /** For `Mix.PIECES`: the part of a span with no easing that is under way at a time. Read it at once. */
  piece_of?(span: Readonly<Span>, now: number): Readonly<Piece>;

  /** A subclass with its own `mix` must override this, or a row will mix it in a straight line. */
  get kind(): Mix {
    return Mix.LINEAR;
  }

  /** Whether its values can be added to, as `relative` and a shake need. */
  get can_add(): boolean {
    return true;
  }

  from(index: number): number {
    return this.ends[2 * index];
  }

  to(index: number): number {
    return this.ends[2 * index + 1];
  }

  /** Gives a channel its start value, unless it has one. */
  start_at(index: number, value: number): void {
    if (Number.isNaN(this.ends[2 * index])) this.ends[2 * index] = value;
  }

  /** Gives a channel another target. */
  end_at(index: number, value: number, { relative }: Options): void {
    this.ends[2 * index + 1] = relative ? value + this.ends[2 * index] : value;
  }

  /** Reads the start values that it has not been given. */
  read(binding: Binding, options: Options, source: Source): void {
    const { ends } = this;
    for (let index = 0; 2 * index < ends.length; index++) {
      if (Number.isNaN(ends[2 * index])) {
        const start = binding.read(index) as number;
        if (!this.can_start_at(start))
          this.refuse_start(start, `the start value of ${show(binding.layout.channels[index])}`, source);
        ends[2 * index] = start;
      }
      if (options.relative) ends[2 * index + 1] += ends[2 * index];
    }
  }

  protected can_start_at(value: unknown): boolean {
    return Number.isFinite(value);
  }

  protected refuse_start(value: unknown, name: string, source: Source): void {
    check_finite(value, name, source.where);
  }

  /** Both ends are exact. */
  value_at(index: number, weight: number): number {
    return weight === 0 || weight === 1 ? this.ends[2 * index + weight] : this.mix(index, weight);
  }

  mix(index: number, weight: number): number {
    const from = this.ends[2 * index];
    return from + (this.ends[2 * index + 1] - from) * weight;
  }

  /** The square of the distance that the binding's channels cover, for a duration given as a speed. */
  squared_distance(binding: Binding, source: Source): number {
    let square = 0;
    for (let index = 0; 2 * index < this.ends.length; index++) {
      if (binding.holds(index)) square += (this.reach(index) - this.from(index)) ** 2;
    }
    if (Number.isNaN(square))
      refuse(source.where, `a speed needs a distance, and ${show(this.to(0))} has none; give the duration in seconds`);
    return square;
  }

  /** Where a channel gets to, as far as distance goes. */
  protected reach(index: number): number {
    return this.to(index);
  }
}

/** Mixes a colour's channels, which an easing may not take past either end. */
export class Clamped extends Interpolator {
  override get kind(): Mix {
    return Mix.CLAMPED;
  }

  override mix(index: number, weight: number): number {
    return super.mix(index, clamp(weight));
  }
}

export const PACKED_COLOUR = 'a whole number from 0 to 0xffffff';

export const is_packed_colour = (value: unknown): boolean => value === ((value as number) & 0xffffff);

/** Mixes two `0xRRGGBB` colours. */
export class Packed extends Interpolator {
  override get kind(): Mix {
    return Mix.PACKED;
  }

  override get can_add(): boolean {
    return false;
  }

  protected override can_start_at(value: unknown): boolean {
    return is_packed_colour(value);
  }

  protected override refuse_start(value: unknown, name: string, source: Source): void {
    expected(source.where, name, `a packed colour: ${PACKED_COLOUR}`, value);
  }

  override mix(index: number, weight: number): number {
    return lerp_packed(this.from(index), this.to(index), weight);
  }

  protected override reach(): number {
    return NaN;
  }
}

/** Makes the interpolator that does a lerp's work, one channel at a time. With `clamps` it may not pass either end. */
export type InterpolatorMaker = (ends: number[], clamps: boolean, source: Source) => Interpolator;

/** Gives one of the library's lerps an interpolator of its own, which only the bundles that have the lerp then carry. */
export const with_interpolator = <L extends object>(lerp: L, make: InterpolatorMaker): L =>
  Object.assign(lerp, { cotween_interpolator: make });

export const interpolator_of = (lerp: object): InterpolatorMaker | undefined =>
  (lerp as { cotween_interpolator?: InterpolatorMaker }).cotween_interpolator;

const check_mixed = (value: number, source: Source): number =>
  value === undefined || Number.isNaN(value) ? expected(source.where, 'what lerp returns', 'a value', value) : value;

const is_alike = (one: unknown, other: unknown): boolean =>
  typeof one === typeof other &&
  is_list(one) === is_list(other) &&
  (!is_list(one) || one.length === (other as unknown[]).length);

/** Mixes one channel with a user's `lerp`. The channel may hold anything. */
export class Lerped extends Interpolator {
  constructor(
    ends: number[],
    private readonly lerp: Lerp<number>,
    private readonly source: Source,
  ) {
    super(ends);
  }

  override get kind(): Mix {
    return Mix.OTHER;
  }

  override get can_add(): boolean {
    return typeof this.to(0) === 'number';
  }

  protected override can_start_at(value: unknown): boolean {
    return typeof value === 'number' ? Number.isFinite(value) : value != null;
  }

  override value_at(index: number, weight: number): number {
    // A lerp between two forms, such as a tuple and a CSS name, also says what the end looks like.
    return weight === 1 && !is_alike(this.from(index), this.to(index))
      ? this.mix(index, 1)
      : super.value_at(index, weight);
  }

  override mix(index: number, weight: number): number {
    const { lerp } = this;
    return check_mixed(lerp(this.from(index), this.to(index), weight), this.source);
  }

  /** A lerp may take a short cut, as angles do, so it is asked where it ends. */
  protected override reach(index: number): number {
    return this.mix(index, 1);
  }
}

/** Mixes all the channels of a value together. */
export class Blended extends Interpolator {
  private readonly starts: number[] = [];
  private readonly targets: number[] = [];
  private readonly mixed: number[] = [];
  /** What it was last asked. One mix serves a write, which asks for each channel in turn. */
  private last_index = 0;
  private last_weight = NaN;

  constructor(
    ends: number[],
    private readonly blend: Blend,
    private readonly source: Source,
  ) {
    super(ends);
  }

  override get kind(): Mix {
    return Mix.OTHER;
  }

  override get can_add(): boolean {
    return false;
  }

  private split_ends(): void {
    for (let index = 0; 2 * index < this.ends.length; index++) {
      this.starts[index] = this.from(index);
      this.targets[index] = this.to(index);
    }
  }

  override mix(index: number, weight: number): number {
    if (index <= this.last_index || weight !== this.last_weight) {
      this.split_ends();
      this.blend(this.starts, this.targets, weight, this.mixed);
      this.last_weight = weight;
    }
    this.last_index = index;
    return check_mixed(this.mixed[index], this.source);
  }

  /** Between two quaternions it is the angle. */
  override squared_distance(binding: Binding, source: Source): number {
    if (this.blend !== blend_quaternions) return super.squared_distance(binding, source);
    this.split_ends();
    return (2 * half_angle(this.starts, this.targets)) ** 2;
  }
}
