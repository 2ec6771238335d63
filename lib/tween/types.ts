import type { Easing } from '../easing/curve.js';
import type { EasingName } from '../easing/names.js';
import type { RepeatMode } from '../timing/cycle.js';
import type { Lerp } from '../timing/options.js';

/** The value one step down from `O`, or never. */
type Child<O, K> = K extends keyof O
  ? O[K]
  : K extends number
    ? O extends { BYTES_PER_ELEMENT: number }
      ? number
      : never
    : K extends `${infer N extends number}`
      ? N extends keyof O
        ? O[N]
        : never
      : never;

/** The type of the value at a key, an index or a dotted path. */
export type ValueAt<O, P> = P extends keyof O
  ? NonNullable<O[P]>
  : P extends `${infer Head}.${infer Rest}`
    ? ValueAt<NonNullable<Child<O, Head>>, Rest>
    : NonNullable<Child<O, P>>;

type Method = (...parameters: never[]) => unknown;

/** The keys that could have been meant, at the first step of the path that is wrong. */
type Suggestions<O, P> = P extends `${infer Head}.${infer Rest}`
  ? [Child<O, Head>] extends [never]
    ? DataKeys<O>
    : `${Head}.${Suggestions<NonNullable<Child<O, Head>>, Rest> & string}`
  : DataKeys<O>;

type DataKeys<O> = O extends object
  ? { [K in keyof O]-?: O[K] extends Method ? never : K }[keyof O] & (string | number)
  : never;

/** `P` if it leads to a value in `O`. It is checked step by step, since listing all of an engine's paths is slow. */
export type Path<O, P> = P extends unknown ? CheckedPath<O, P> : never;

type CheckedPath<O, P> = [ValueAt<O, P>] extends [never]
  ? Suggestions<O, P>
  : ValueAt<O, P> extends Method
    ? DataKeys<O>
    : P;

type Channels<V, Depth extends unknown[]> = {
  readonly [K in keyof V as NonNullable<V[K]> extends Method | string | boolean ? never : K]?: Target<
    NonNullable<V[K]>,
    Depth
  >;
};

/** What a value of type `V` can be tweened to: its like, some of its channels, or one number for all of them. */
export type Target<V, Depth extends unknown[] = []> = V extends number
  ? number
  : V extends string
    ? string
    : V extends ArrayLike<number>
      ? ArrayLike<number> | { readonly [index: number]: number } | number
      : V extends object
        ? V | (Depth['length'] extends 2 ? never : Channels<V, [...Depth, 0]>) | number
        : V;

/** A target, or a function that is asked for it on every tick. */
export type MovingTarget<V> = Target<V> | (() => Target<V>);

/** A curve, or its name in any common spelling: `'ease_out_quad'`, `'easeOutQuad'`, `'quad.out'`. */
export type EasingOrName = Easing | EasingName | (string & {});

/** The options that tweens, tracks and timeline entries share. */
export interface TimingOptions<V> {
  /** Linear by default. */
  easing?: EasingOrName;
  /** Seconds to wait, once, before the first cycle. */
  delay?: number;
  /** Total plays. 0 counts as 1; `Infinity` or -1 is endless. */
  repeat?: number;
  /** `'restart'` by default. */
  repeat_mode?: RepeatMode;
  /** Seconds to hold a cycle's end value before the next one. */
  repeat_delay?: number;
  /** Adds the target to the start value. */
  relative?: boolean;
  /** Mixes the two ends, in place of the usual way for the value's type. */
  lerp?: Lerp<0 extends 1 & V ? V : V extends number ? number : V extends string ? string : V>;
  /** Treats the value as a colour, and a number as a packed one. */
  space?: 'rgb';
}

/** The options of a tween of a `V`. */
// oxlint-disable-next-line typescript/no-explicit-any -- so that one `TweenOptions` can be shared by tweens of any value
export interface TweenOptions<V = any> extends TimingOptions<V> {
  /** The start value. It is written at once, and held through the delay. */
  from?: 0 extends 1 & V ? V : Target<V>;
  /** Once a tick while playing, after the write, with this cycle's un-eased progress. */
  on_step?: (progress: number) => void;
  /** After every cycle but the last, with that cycle's index from 0. */
  on_repeat?: (index: number) => void;
  /** Once, after the final write. */
  on_complete?: () => void;
}

/** What `tween_props` takes: a target for each property to move. */
export type Targets<O> = { readonly [K in keyof O as O[K] extends Method ? never : K]?: Target<NonNullable<O[K]>> } & {
  readonly [path: `${string}.${string}`]: unknown;
};
