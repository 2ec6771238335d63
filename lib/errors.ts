/** A value as an error message shows it: short, and never by running the value's own code. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `an array of length ${(value as unknown[]).length}`;
  if (value instanceof Promise) return 'a promise';
  const keys = Object.keys(value);
  const fields = `{ ${keys.slice(0, MOST_KEYS).join(', ')} }`;
  const kind = field_of(field_of(Object.getPrototypeOf(value) as object | null, 'constructor') as object, 'name');
  if (!kind || kind === 'Object') return fields;
  // An engine's object has dozens of fields, and its first few say nothing of which one it is.
  const name = field_of(value, 'label') || field_of(value, 'name');
  const detail = name && typeof name === 'string' ? show(name) : keys.length > MOST_KEYS ? '' : fields;
  return `${kind as string} ${detail}`.trim();
}

const MOST_KEYS = 6;

const field_of = (obj: object | null, key: string): unknown => obj && Object.getOwnPropertyDescriptor(obj, key)?.value;

/** The start of an error message: the function that was called and, if it has one, the property. */
export const label = (caller: string, prop?: unknown): string =>
  prop === undefined ? caller : `${caller}(${show(prop)})`;

/** Something that can say where an error comes from. It is asked only on failure, since putting that in words costs time. */
export interface Source {
  readonly where: string;
}

/** More of the library's own calls than ever lie between a game's call and its refusal. */
const OWN_FRAMES = 30;

export function refuse(where: string, problem: string, kind = TypeError): never {
  // V8 keeps ten frames of a stack, and the library's would push out the game's line.
  const limit = (Error as { stackTraceLimit?: number }).stackTraceLimit;
  if (limit) Reflect.set(Error, 'stackTraceLimit', limit + OWN_FRAMES);
  const error = new kind(`${where}: ${problem}`);
  if (limit) Reflect.set(Error, 'stackTraceLimit', limit);
  throw error;
}

/** Refuses `value`: with a RangeError if it is a number and so should have been, otherwise with a TypeError. */
export function expected(where: string, name: string, wanted: string, value: unknown): never {
  const out_of_range = typeof value === 'number' && wanted.includes('number');
  refuse(where, `${name} must be ${wanted}, got ${show(value)}`, out_of_range ? RangeError : TypeError);
}

export function check_finite(value: unknown, name: string, where: string): number {
  return Number.isFinite(value) ? (value as number) : expected(where, name, 'a finite number', value);
}

/** For times and speeds. The label is put together only on failure, since every tween comes through here. */
export function check_amount(value: unknown, name: string, caller: string, prop?: unknown): number {
  if (typeof value === 'number' && value >= 0 && value < Infinity) return value;
  expected(label(caller, prop), name, 'a finite number, 0 or more', value);
}

export function check_positive(value: unknown, name: string, where: string): number {
  return check_finite(value, name, where) > 0 ? (value as number) : expected(where, name, 'a number above 0', value);
}

export function check_function<F>(value: F, name: string, caller: string, prop?: unknown): F {
  return typeof value === 'function' ? value : expected(label(caller, prop), name, 'a function', value);
}

export function check_object<O>(value: O, name: string, caller: string, prop?: unknown): O & object {
  return Object(value) === value ? (value as O & object) : expected(label(caller, prop), name, 'an object', value);
}

/** What other libraries call our options. */
const HABITS: Record<string, string | undefined> = { callback: 'on_complete', on_update: 'on_step', ease: 'easing' };

export function unknown_option(where: string, name: string, known: readonly string[]): never {
  const snake = name.replace(/[A-Z]/g, '_$&').toLowerCase();
  const meant = HABITS[snake] ?? snake;
  const fix = known.includes(meant) ? `did you mean ${meant}?` : `use ${known.join(', ')}`;
  refuse(where, `unknown option ${show(name)}; ${fix}`);
}

export function check_options(options: object, known: readonly string[], caller: string, prop?: unknown): void {
  for (const name in check_object(options, 'options', caller, prop)) {
    if (!known.includes(name)) unknown_option(label(caller, prop), name, known);
  }
}

/** Refuses an argument after the last one, which would otherwise be dropped. */
export function check_no_more(extra: unknown, caller: string, prop?: unknown): void {
  if (extra === undefined) return;
  refuse(label(caller, prop), `got one argument too many, ${show(extra)}; pass one object, as in { easing, repeat }`);
}
