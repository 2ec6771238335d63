import { Curve } from '../easing/curve.js';
import type { Source } from '../errors.js';
import type { Binding } from '../property/binding.js';
import { Interpolator, Mix, type Piece } from '../property/interpolator.js';
import { check_weight, weight_at, type Timing } from '../timing/cycle.js';
import { DEFAULTS, type Options } from '../timing/options.js';
import type { Span } from '../timing/span.js';

/** When a key is reached, as a share of the cycle, and the easing that leads into it. */
export interface KeyTime {
  readonly at: number;
  readonly timing: Timing;
}

const piece: Piece = { origin: 0.5, scale: 0.5, weight: 0.5, direction: 0.5, ends: [], curve: Curve.LINEAR };

/** Goes through keys, with an interpolator for the segment that leads to each. Its own ends are the start and the last key. */
export class Keyed extends Interpolator {
  private readonly mix_kind: Mix;
  private readonly is_incremental: boolean;

  /** @param times The last is at 1. */
  constructor(
    private readonly times: readonly KeyTime[],
    private readonly segments: readonly Interpolator[],
    options: Options,
    private readonly source: Source,
  ) {
    super(segments[0].ends.map((end, at) => (at % 2 ? segments[segments.length - 1].ends[at] : end)));
    this.is_incremental = options.repeat_mode === 'incremental';
    const has_pieces =
      !options.curve &&
      !this.is_incremental &&
      segments.every(({ kind }) => kind === Mix.LINEAR) &&
      times.every(({ timing }) => timing.curve !== Curve.CUSTOM);
    this.mix_kind = has_pieces ? Mix.PIECES : Mix.OTHER;
  }

  override get kind(): Mix {
    return this.mix_kind;
  }

  override get can_add(): boolean {
    return this.segments.every(({ can_add }) => can_add);
  }

  override read(binding: Binding, options: Options, source: Source): void {
    const { ends, segments } = this;
    const [first] = segments;
    for (let at = 0; at < ends.length; at += 2) first.ends[at] = ends[at];
    first.read(binding, DEFAULTS, source);
    for (let at = 0; at < ends.length; at += 2) {
      const start = (ends[at] = first.ends[at]);
      if (!options.relative) continue;
      ends[at + 1] += start;
      for (const segment of segments) {
        if (segment !== first) segment.ends[at] += start;
        segment.ends[at + 1] += start;
      }
    }
    for (const segment of segments.slice(1)) segment.read(binding, DEFAULTS, source);
  }

  /** The segment that a weight is in. A key belongs to the segment that it ends. */
  private segment_at(weight: number): number {
    const { times } = this;
    let low = 0;
    for (let high = times.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (times[middle].at < weight) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private start_of(segment: number): number {
    return segment ? this.times[segment - 1].at : 0;
  }

  override mix(index: number, weight: number): number {
    const cycles = this.is_incremental && weight > 1 ? Math.ceil(weight) - 1 : 0;
    if (cycles) return this.value_at(index, weight - cycles) + cycles * (this.to(index) - this.from(index));
    const segment = this.segment_at(weight);
    const { at, timing } = this.times[segment];
    const start = this.start_of(segment);
    const progress = at > start ? (weight - start) / (at - start) : 1;
    // An easing of the whole that overshoots carries the first or the last segment on in a straight line.
    const eased = progress < 0 || progress > 1 ? progress : check_weight(weight_at(timing, 0, progress), this.source);
    return this.segments[segment].value_at(index, eased);
  }

  override piece_of({ origin, scale, weight, direction }: Readonly<Span>, now: number): Readonly<Piece> {
    // How fast the weight changes. In the hold after a cycle it stays at one of the two ends.
    const rate = direction * scale;
    const segment = this.segment_at(weight + rate * (now - origin));
    const { at, timing } = this.times[segment];
    const start = this.start_of(segment);
    piece.curve = timing.curve;
    piece.ends = direction ? this.segments[segment].ends : this.ends;
    piece.weight = direction ? 0 : weight;
    piece.direction = direction ? 1 : 0;
    piece.origin = direction ? origin + (start - weight) / rate : origin;
    piece.scale = direction ? rate / (at - start) : scale;
    return piece;
  }

  /** The way goes through every key. */
  override squared_distance(binding: Binding, source: Source): number {
    return this.segments.reduce((sum, segment) => sum + Math.sqrt(segment.squared_distance(binding, source)), 0) ** 2;
  }
}
