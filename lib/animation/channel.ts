import { check_finite, show, type Source } from '../errors.js';
import { store_value } from '../jit/store.js';
import type { Mix } from '../property/mix.js';
import type { Bag, Key } from '../property/shape.js';
import type { Options } from '../timing/options.js';
import type { Animation } from './animation.js';
import type { Claims } from './claims.js';
import type { Term } from './sums.js';
import type { Vector } from './vector.js';

/** How an animation stands towards a channel. `Claims` has a record of the first four. */
export const enum Claim {
  /** It is in its delay. */
  WAITING,
  /** It holds the channel, and no other animation does. */
  HOLDING,
  /** It adds to the channel, on top of whatever holds it. */
  ADDING,
  /** It shows an offset on top of the channel, as a shake does. */
  OFFSET,
  NONE,
  /** It has given the channel up for good. */
  LOST,
}

/**
 * The channels of a property that changes others under another name, as an `angle` does a `rotation`. The others are claimed
 * but not written. The two are in different units, so all are lost as soon as any one is.
 */
export interface Overlap {
  readonly written: Channel[];
  readonly claimed: Channel[];
}

/** One number that one animation moves, or one whole value that a `lerp` mixes. */
export class Channel {
  /** Set when it is claimed. */
  animation: Animation = undefined!;
  claim = Claim.NONE;
  /** Its start value, once that has been given or read. */
  from: unknown = undefined;
  /** Its target. With none, it is claimed but does not move. */
  to: unknown = undefined;
  /** With none, it goes in a straight line. */
  mix: Mix | undefined = undefined;
  /** Its part in what additive tweens add here, if it is one of theirs or has met one. */
  term: Term | undefined = undefined;
  overlap: Overlap | undefined = undefined;

  /**
   * It writes `object[key]`, and is claimed as `name` of `anchor`. The two mostly agree, but a sprite's `x` is claimed on its
   * `position`.
   * @param site Where it is stored from: see `jit/store.ts`.
   * @param vector The property through which it is reached, unless it cannot be missed from the object that the user named.
   */
  constructor(
    public object: Bag,
    readonly key: Key,
    readonly site: number,
    public anchor: object,
    readonly name: Key,
    readonly vector: Vector | undefined,
  ) {}

  get is_moving(): boolean {
    return this.to !== undefined && this.claim !== Claim.LOST;
  }

  get is_filed(): boolean {
    return this.claim < Claim.NONE;
  }

  /** Whether it is claimed only because another channel overlaps it. */
  get is_overlapped(): boolean {
    return this.overlap !== undefined && this.overlap.claimed.includes(this);
  }

  /** What the game sees there now. */
  get shown(): unknown {
    const { vector } = this;
    return (vector?.assigns === true ? vector.current : this.object)[this.key];
  }

  /** What it holds now, beneath what has been added on top of its animation. */
  read(): unknown {
    const { shown, term } = this;
    return term !== undefined && typeof shown === 'number' ? shown - term.shift : shown;
  }

  /** Checks a start value, and makes it and a target the two ends. */
  start(from: unknown, target: unknown, options: Options, source: Source): void {
    const is_sound = Number.isFinite(from) || (this.mix?.takes_any_value && from != null && typeof from !== 'number');
    if (!is_sound) check_finite(from, `the start value of ${show(this.key)}`, source.where);
    this.set_ends(from, options.relative ? (from as number) + (target as number) : target, source);
  }

  set_ends(from: unknown, to: unknown, source: Source): void {
    this.mix?.set_ends?.(from, to, source);
    this.from = from;
    this.to = to;
  }

  /** Both ends are exact. */
  value_at(weight: number): unknown {
    const { from, to, mix } = this;
    if ((weight === 0 || weight === 1) && mix?.gives_ends !== true) return weight === 0 ? from : to;
    return mix === undefined
      ? (from as number) + ((to as number) - (from as number)) * weight
      : mix.at(from, to, weight);
  }

  /** Writes its animation's value, with whatever is added on top. A vector that is assigned shows that after `commit`. */
  write(value: unknown): void {
    if (this.term === undefined) this.store(value);
    else this.term.write(this, value);
  }

  store(value: unknown): void {
    const { vector } = this;
    store_value(this.site, vector?.assigns === true ? vector.open() : this.object, this.key, value);
  }

  /** Writes it by itself. */
  set(value: unknown): void {
    this.write(value);
    this.vector?.commit();
  }
}

/** A channel that is known to hold a number. */
export interface NumberChannel extends Channel {
  from: number;
  to: number;
}

/** Writes some channels at a weight. Neighbours that share a vector are written as one. */
export function write_all(channels: readonly Channel[], weight: number, claims: Claims): void {
  let vector: Vector | undefined;
  for (const channel of channels) {
    if (channel.vector !== vector && channel.is_moving) {
      vector?.commit();
      ({ vector } = channel);
      if (vector !== undefined) claims.keep_up(vector);
    }
    if (!channel.is_moving) continue;
    claims.overlays?.lift(channel);
    channel.write(channel.value_at(weight));
  }
  vector?.commit();
}

export const name_of = (channel: Channel): Key => channel.name;
