/** A value as an error message shows it: short, and never by running the value's own code. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `an array of length ${(value as unknown[]).length}`;
  return value instanceof Promise ? 'a promise' : `{ ${Object.keys(value).slice(0, 6).join(', ')} }`;
}

/** The start of an error message: the function that was called and, if it has one, the property. */
export const label = (caller: string, prop?: unknown): string =>
  prop === undefined ? caller : `${caller}(${show(prop)})`;

/** Something that can say where an error comes from. It is asked only on failure, since putting that in words costs time. */
export interface Source {
  readonly where: string;
}

export function refuse(where: string, problem: string, kind = TypeError): never {
  throw new kind(`${where}: ${problem}`);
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
