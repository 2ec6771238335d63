import { clamp } from '../easing/curve.js';
import { check_finite, expected, refuse, show } from '../errors.js';
import type { Lerp, Options } from '../timing/options.js';
import { blend_quaternions, half_angle, lerp, lerp_packed, type Blend } from './lerp.js';
import { Port } from './port.js';
import { is_colour_key, is_list, is_object, type Key } from './shape.js';

/** Beyond this many channels, one loop over them beats a table row for each. */
export const MOST_ROWS = 16;

/** Whether the ends of a number whose key names a colour are `0xRRGGBB`, and not one channel. */
export const is_packed = (from: number, to: number): boolean =>
  Number.isInteger(from) && Number.isInteger(to) && Math.max(from, to) > 255;

const is_alike = (one: unknown, other: unknown): boolean =>
  typeof one === typeof other &&
  is_list(one) === is_list(other) &&
  (!is_list(one) || one.length === (other as unknown[]).length);

/** Some channels of one value, with their ends and the way to mix them. With a `lerp`, a channel may hold anything. */
export class Part extends Port {
  where = '';
  from: number[] = [];
  to: number[] = [];
  /** The start values that were given or handed on. A hole is read from the property. */
  starts: number[] = [];
  /** Mixes one channel, if not linearly. */
  lerp: Lerp<number> | undefined = undefined;
  /** Mixes all the channels together. */
  blend: Blend | undefined = undefined;
  is_colour = false;
  /** Which channels have been taken over. */
  lost: boolean[] | undefined = undefined;
  lost_count = 0;
  private mixed: number[] | undefined = undefined;

  /** Whether each channel is a linear mix, of a number or a packed colour, which the scheduler's table can write by itself. */
  get is_direct(): boolean {
    return (!this.lerp || this.lerp === lerp_packed) && !this.blend && !this.is_colour && this.keys.length <= MOST_ROWS;
  }

  /** What the table writes, for a part that is not direct. */
  set weight(weight: number) {
    this.write(weight);
  }

  get is_lost(): boolean {
    return this.lost_count === this.keys.length;
  }

  /** The index of a channel of this part, or -1. */
  index_of(anchor: object, key: Key): number {
    if (anchor !== this.anchor && anchor !== this.holder && anchor !== this.spare) return -1;
    return this.keys[key as number] === key ? (key as number) : this.keys.indexOf(key);
  }

  /** Returns whether the channel was still ours. */
  lose(index: number): boolean {
    this.lost ??= this.keys.map(() => false);
    if (this.lost[index]) return false;
    this.lost[index] = true;
    this.lost_count++;
    this.let_go(this.keys[index]);
    return true;
  }

  /** Takes a new target, if it is a finite number for each channel. */
  take_target(target: unknown): boolean {
    const { keys, to } = this;
    for (let index = 0; index < keys.length; index++) {
      const number = is_object(target) ? target[keys[index]] : target;
      if (!Number.isFinite(number)) return false;
      to[index] = number as number;
    }
    return true;
  }

  /** Takes the target of the same part, planned again. */
  copy_target(fresh: Part | undefined): void {
    if (String(fresh?.keys) !== String(this.keys))
      refuse(this.where, `the target function must keep returning ${this.keys.join(', ')}`);
    this.to = fresh!.to;
  }

  /** Reads the start values, and with them settles the ends and how to mix. It changes nothing in the property. */
  read(options: Options): void {
    const current = this.current();
    const { keys, where } = this;
    this.from = this.to.slice();
    for (let index = 0; index < keys.length; index++) {
      const start = (this.from[index] = this.starts[index] ?? (current[keys[index]] as number));
      if (Number.isFinite(start) || (this.lerp && typeof start !== 'number')) continue;
      check_finite(start, `the start value${keys.length > 1 ? ` of ${show(keys[index])}` : ''}`, where);
    }
    const is_a_number = !this.lerp && current === this.host;
    if (is_a_number && (options.space || (is_colour_key(keys[0]) && is_packed(this.from[0], this.to[0])))) {
      for (const end of [this.from[0], this.to[0]]) {
        if (end !== (end & 0xffffff)) expected(where, 'a packed colour', 'a whole number from 0 to 0xffffff', end);
      }
      this.lerp = lerp_packed;
    }
    const adds = options.relative ? 'relative' : options.repeat_mode === 'incremental' && 'incremental';
    if (adds && (this.blend || this.lerp === lerp_packed || typeof this.from[0] !== 'number')) {
      refuse(
        where,
        `${adds} needs a value that can be added, got ${show(this.host[this.key])}; give each target in full`,
      );
    }
    if (adds) this.is_colour = false;
    this.offset_target(options);
  }

  offset_target(options: Options): void {
    if (options.relative) this.from.forEach((start, index) => (this.to[index] += start));
  }

  /** A channel's value at a weight. */
  value_at(index: number, weight: number): number {
    const { from, to } = this;
    // A lerp between two forms, such as a tuple and a CSS name, also says what the end looks like.
    if (weight === 0 || (weight === 1 && is_alike(from[index], to[index]))) return (weight ? to : from)[index];
    return this.blend ? this.mix(weight)[index] : (this.lerp ?? lerp)(from[index], to[index], this.limit(weight));
  }

  private limit(weight: number): number {
    return this.is_colour ? clamp(weight) : weight;
  }

  private mix(weight: number): number[] {
    this.blend!(this.from, this.to, this.limit(weight), (this.mixed ??= this.from.slice()));
    return this.mixed;
  }

  /** Stores every channel that is still ours into `holder`. */
  store(weight: number): void {
    const { holder, keys, lost } = this;
    const at_an_end = weight === 0 || weight === 1;
    if (keys.length > MOST_ROWS && keys.at(-1) === keys.length - 1 && !(at_an_end || lost || this.lerp || this.blend)) {
      return store_list(holder as unknown as number[], this.from, this.to, this.limit(weight));
    }
    const mixed = this.blend && !at_an_end ? this.mix(weight) : undefined;
    for (let index = 0; index < keys.length; index++) {
      if (lost?.[index]) continue;
      const value = mixed ? mixed[index] : this.value_at(index, weight);
      if (value === undefined || Number.isNaN(value)) expected(this.where, 'what lerp returns', 'a value', value);
      holder[keys[index]] = value;
    }
  }

  write(weight: number): void {
    if (this.is_lost) return;
    this.open();
    this.store(weight);
    this.close();
  }
}

export const part_with = (parts: Part[], anchor: object, key: Key): Part | undefined =>
  parts.find((part) => part.index_of(anchor, key) >= 0);

/** On its own, so that its store sees nothing but arrays. */
function store_list(list: number[], from: number[], to: number[], weight: number): void {
  for (let index = 0; index < from.length; index++) list[index] = from[index] + (to[index] - from[index]) * weight;
}

/** The straight-line distance that parts cover, for a duration given as a speed. */
export function distance_of(parts: readonly Part[]): number {
  let square = 0;
  for (const part of parts) {
    if (part.blend === blend_quaternions) square += (2 * half_angle(part.from, part.to)) ** 2;
    else
      part.from.forEach((from, index) => {
        // A lost channel is not travelled. A lerp may take a short cut, as angles do, so it is asked where it ends.
        if (!part.lost?.[index]) square += ((part.lerp ?? lerp)(from, part.to[index], 1) - from) ** 2;
      });
    if (part.lerp === lerp_packed || Number.isNaN(square)) {
      refuse(part.where, `a speed needs a distance, and ${show(part.to[0])} has none; give the duration in seconds`);
    }
  }
  return Math.sqrt(square);
}
