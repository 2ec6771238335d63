import type { Easing } from '../easing/curve.js';
import type { EasingName } from '../easing/names.js';
import type { RepeatMode } from '../timing/cycle.js';
import type { Lerp } from '../timing/options.js';

/**
 * The object of a tween. Inferring `O` through `Readonly` lists its members, even for `this` or a type parameter,
 * whose keys could not otherwise be checked. Before TypeScript 7 the list has the private members too, as if they were
 * public. The class then does not match it, so `object` lets it in.
 */
export type Subject<O> = Readonly<O> | object;

/**
 * The properties that `adapt` gives to classes whose types lack them. Add an entry, under any name, for each class: `of`
 * is its instance type, and `properties` are what it and its subclasses gain.
 * @example
 * declare module 'cotween' {
 *   interface AdaptedProperties {
 *     label: { of: Label; properties: { x: number } };
 *   }
 * }
 */
export interface AdaptedProperties {}

/**
 * An entry's properties, if it applies to `O`. Only the names of public members are compared: `Subject` keeps no privacy,
 * and a member whose type mentions `this` would leave the answer open inside a class.
 */
type Gained<O, Entry> = Entry extends { of: infer Class; properties: infer Properties }
  ? 0 extends 1 & O
    ? unknown
    : [O] extends [never]
      ? unknown
      : [O] extends [{ [K in keyof Class]: unknown }]
        ? Properties
        : unknown
  : unknown;

/** All that `O` gains. Inferring one parameter from a union of functions gives the intersection of theirs. */
type Adapted<O> = [keyof AdaptedProperties] extends [never]
  ? unknown
  : {
        [Name in keyof AdaptedProperties]: (gained: Gained<O, AdaptedProperties[Name]>) => void;
      }[keyof AdaptedProperties] extends (all: infer All) => void
    ? All
    : never;

/** `O` as a tween sees it. An adapted property hides a member of the same name. */
// oxlint-disable-next-line typescript/no-redundant-type-constituents -- it is `unknown` only until a game adds an entry
type WithAdapted<O> = [keyof Adapted<O>] extends [never] ? O : Omit<O, keyof Adapted<O>> & Adapted<O>;

/** The value one step down from `O`, or never. */
type Child<O, K> = K extends keyof Adapted<O> ? Adapted<O>[K] : OwnChild<O, K>;

type OwnChild<O, K> = K extends keyof O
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
// oxlint-disable-next-line typescript/no-redundant-type-constituents -- it is `unknown` only until a game adds an entry
export type ValueAt<O, P> = P extends keyof (O & Adapted<O>)
  ? NonNullable<Child<O, P>>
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

type DataKeys<O> = OwnDataKeys<WithAdapted<O>>;

type OwnDataKeys<O> = O extends object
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
        ? V | (Depth['length'] extends 2 ? never : Channels<WithAdapted<V>, [...Depth, 0]>) | number
        : V;

/** A target, or a function that is asked for it on every tick. */
export type MovingTarget<V> = Target<V> | (() => Target<V>);

/** A curve, or its name in any common spelling: `'ease_out_quad'`, `'quad.out'`, `'power1.out'`, `'back.out(2)'`. */
export type EasingOrName = Easing | EasingName | 'ease-in' | 'ease-out' | 'ease-in-out' | (string & {});

type Without<S, Mark extends string> = S extends `${infer Head}${Mark}${infer Rest}`
  ? `${Head}${Without<Rest, Mark>}`
  : S;

/** A name without its case and separators. */
type Squashed<S extends string> = Without<Without<Without<Without<Lowercase<S>, ' '>, '.'>, '_'>, '-'>;

type Family = EasingName extends infer Name ? (Name extends `ease_in_out_${infer F}` ? F : never) : never;
type Variant = 'in' | 'out' | 'inout';
type Power = `power${0 | 1 | 2 | 3 | 4}`;
/** The spellings of a family, with a direction or without. */
type Spelling<F extends string> = `${'ease' | ''}${F | `${Variant}${F}` | `${F}${'ease' | ''}${Variant}`}`;
type NoEasing = `${'ease' | 'linearease' | 'power0ease' | ''}none`;

/** The squashed names that take a list of parameters. */
type Taking<List extends string> = List extends `${infer Size},${infer Period}`
  ? [IsNumber<Size>, IsNumber<Period>] extends [true, true]
    ? Spelling<'elastic'>
    : never
  : IsNumber<List> extends true
    ? Spelling<'back' | 'elastic'>
    : Without<List, ' '> extends ''
      ? Spelling<'back'>
      : never;
type IsNumber<S extends string> = Without<S, ' '> extends `${number}` ? true : false;

type IsName<S extends string> = S extends `${infer Words}(${infer List})`
  ? Squashed<Words> extends Taking<List>
    ? true
    : false
  : Squashed<S> extends `ease${Variant}` | NoEasing | Spelling<Family | Power | 'linear' | 'strong'>
    ? true
    : false;

/** `E` if it names a curve, or if it is not a literal, so that only the running game can tell. */
type CheckedName<E extends string> = E extends unknown
  ? {} extends Record<E, 0>
    ? E
    : IsName<`${E}`> extends true
      ? E
      : never
  : never;

/** `T`, hidden from inference until `E` is known. TypeScript 5.4 cannot see the keys of a `NoInfer` in a union. */
type Deferred<T, E> = [T][E extends unknown ? 0 : never];

/** The options `T`. `E` is inferred as the name of their easing, and is then checked. */
export type WithEasing<T, E extends string> = Deferred<T & { easing?: Easing | EasingName | CheckedName<E> }, E> & {
  easing?: Easing | E;
};

/** The same, or just an easing. */
export type Eased<T, E extends string> = WithEasing<T, E> | Easing | EasingName | CheckedName<E>;

/** `Yes` if `V` is a boolean, which has no values between its ends. */
type IfBoolean<V, Yes, No> = 0 extends 1 & V ? No : [V] extends [never] ? No : [V] extends [boolean] ? Yes : No;

/** The last parameter of a tween of a `V`, whose options are `T`. For a boolean it is required, and has a `lerp`. */
export type OptionsFor<V, T, E extends string> = IfBoolean<
  NoInfer<V>,
  [opts: Eased<T, E> & { lerp: object }],
  [opts?: Eased<T, E>]
>;

/** `V` for a function that takes no `lerp`, and so cannot move a boolean. */
export type Mixable<V> = Exclude<V, boolean>;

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
  /** The target is an amount, which is added on top of whatever else moves the property, and stays there. */
  additive?: boolean;
  /** Once, when the delay ends: after the takeover, and before the start value is read. */
  on_start?: () => void;
  /** Once a tick while playing, after the write, with this cycle's un-eased progress. */
  on_step?: (progress: number) => void;
  /** After every cycle but the last, with that cycle's index from 0. */
  on_repeat?: (index: number) => void;
  /** Once, after the final write. */
  on_complete?: () => void;
}

/** What `tween_props` takes: a target for each property to move, other than those whose type is `Refused`. */
export type Targets<O, Refused = never> = TargetsOf<WithAdapted<O>, Refused>;

type TargetsOf<O, Refused> = {
  readonly [K in keyof O as O[K] extends Method ? never : K]?: Target<Exclude<NonNullable<O[K]>, Refused>>;
} & { readonly [path: `${string}.${string}`]: unknown };

/** The options of `tween_props`. */
export type PropsOptions<O> = Omit<TweenOptions<number>, 'from'> & { from?: Targets<O> };

/** The events for which `S` has a handler property, as `window` has `onkeydown`. */
export type EventName<S> = keyof S extends infer K ? (K extends `on${infer Name}` ? Name : never) : never;

/** What the handler property of an event is called with. Reading it from there needs none of the DOM's types. */
export type EventOf<S, Name extends string> =
  NonNullable<OwnChild<S, `on${Name}`>> extends (event: infer E, ...rest: never[]) => unknown
    ? Exclude<E, string>
    : unknown;
