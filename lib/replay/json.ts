import { refuse, show } from '../errors.js';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** The most characters that a save may have, as JSON. */
export const MOST_CHARACTERS = 5_000_000;
const DEEPEST = 100;

export const is_plain_object = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]' &&
  // This also holds for an object from another realm, such as a frame.
  !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);

export function refuse_size(where: string, name: string): never {
  refuse(where, `${name} is too large: the limit is 5,000,000 characters of JSON`, RangeError);
}

function kind_of(value: unknown): string {
  if (typeof value === 'bigint') return `the BigInt ${value}`;
  if (typeof value !== 'object' || !value) return show(value);
  return `an instance of ${(value.constructor as { name?: string } | undefined)?.name || 'a class'}`;
}

/**
 * Copies a value, and refuses one that JSON would change. A property that is undefined is left out.
 * @param name What errors call the value.
 */
export function copy_json(original: unknown, where: string, name: string): Json {
  const ancestors: unknown[] = [];
  const path: (string | number)[] = [];
  // It never counts more than the JSON would have, and it stops a walk over a huge value early.
  let characters = 0;

  function fail(problem: string): never {
    const steps = path.slice(0, 8).map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
    const subject = steps.length ? `its ${steps.join('').replace(/^\./, '')}` : 'it';
    refuse(where, `${name} is not JSON: ${subject} ${problem}; use plain data, such as a string, or nothing`);
  }

  function copy_member(key: string | number, value: unknown): Json {
    if (typeof key === 'string') characters += key.length + 3;
    path.push(key);
    const member = copy(value);
    path.pop();
    return member;
  }

  function copy(value: unknown): Json {
    characters += typeof value === 'string' ? value.length + 2 : 1;
    if (characters > MOST_CHARACTERS) refuse_size(where, name);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    // JSON has no -0.
    if (typeof value === 'number' && Number.isFinite(value)) return value || 0;
    if (!Array.isArray(value) && !is_plain_object(value)) fail(`is ${kind_of(value)}`);
    if (ancestors.includes(value)) fail('contains itself');
    if (ancestors.push(value) > DEEPEST) fail(`is nested more than ${DEEPEST} deep`);
    if (Array.isArray(value) && value.length > MOST_CHARACTERS / 2) refuse_size(where, name);
    const result = Array.isArray(value)
      ? Array.from(value, (item, index) => copy_member(index, item))
      : Object.fromEntries(
          Object.entries(value)
            .filter(([, item]) => item !== undefined)
            .map(([key, item]) => [key, copy_member(key, item)]),
        );
    ancestors.pop();
    return result;
  }

  return copy(original);
}
