/* oxlint-disable typescript/no-explicit-any -- a rule's value is whatever its property holds */

/**
 * How a vector, colour or array is written.
 * - `'in_place'`: its channels are set.
 * - `'replace'`: a copy is assigned once, at the start, and the copy's channels are set.
 * - `'assign'`: a fresh copy is assigned on every write.
 */
export type WriteMode = 'in_place' | 'replace' | 'assign';

/** What is special about one property of a `T`. */
export interface PropertyRules<T = any> {
  /** Reads it, in place of `obj[key]`. */
  get?: (obj: T) => unknown;
  /** Writes it, in place of `obj[key] = value`. A vector comes as a fresh copy on every write. */
  set?: (obj: T, value: any) => unknown;
  write?: WriteMode;
  /** It always holds the same vector, so a tween need not look for another one on each tick. */
  permanent?: boolean;
  /** The key or path of the same number under another name. */
  same_as?: string;
  /** What else it changes, in other units. Among tweens of these and of it, the newest wins. */
  overlaps?: readonly string[];
  /** The numbers that its setter gives one value. It overlaps them, and a shake or a punch goes to each. */
  sets?: readonly string[];
  /** Whether it is a `0xRRGGBB` colour, whatever its name. */
  packed?: boolean;
  /** It is an angle that its setter wraps, and this is a whole turn. */
  wrap?: number;
}

/** The kinds of value that are mixed in a way of their own. */
export const KINDS = ['colour', 'quaternion'] as const;

/** What is special about a vector or colour class `T`. */
export interface ValueRules<T = any> {
  kind?: (typeof KINDS)[number];
  /** The keys of its numbers. */
  channels?: readonly string[];
  /** The key to write a channel through, where that is another. */
  setters?: Readonly<Record<string, string>>;
  write?: WriteMode;
  /** What a colour's `r`, `g` and `b` count to. */
  range?: number;
  /** What its `a` counts to. 1 by default. */
  alpha_range?: number;
  /** Whether a colour's channels are linear light, and not sRGB. */
  linear?: boolean;
  /** Whether this one is shared by the whole game, and so must be treated as frozen. */
  is_constant?: (value: T) => boolean;
  /** Copies one, in place of its `clone` method. */
  copy?: (value: T) => T;
  /** Turns an instance that is given as a target or as `from` into the form of `value`. Return nothing to refuse it. */
  convert?: (given: any, value: T) => T | undefined;
}

/** What is special about a class `T`, and its subclasses. */
export interface AdaptRules<T = any> {
  /** Whether it is still alive, in place of the usual flags. */
  is_alive?: (obj: T) => boolean;
  /** The key or path that `Tween.alpha` moves, or false if it has none. */
  alpha?: string | false;
  /** The axis that `face` points along a path in space. `'+z'` by default. */
  forward?: '+z' | '-z';
  /** Listens for `wait_event`, and returns the way to stop. */
  subscribe?: (source: T, name: any, listener: (event: any) => void) => () => unknown;
  /** Copies one of its events, if they are pooled. */
  copy_event?: (event: any) => unknown;
  properties?: Readonly<Record<string, PropertyRules<T>>>;
  /** For a class that is itself a vector or a colour. */
  value?: ValueRules<T>;
}

/**
 * The rules of one of an engine's classes, and a test for public members that other objects will not have. It is asked once for
 * each class. If an instance passes, so that its class can be found, it is asked of the prototypes too: it must call no getter.
 */
export type BuiltIn = readonly [test: (obj: Record<string, any>) => unknown, rules: AdaptRules];
