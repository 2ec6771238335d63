import { check_options, expected, show } from '../errors.js';
import { add_class_rules, add_test_rules, is_forbidden } from './adapter.js';
import { KINDS, type AdaptRules } from './rules.js';
import { is_list, is_object, type Bag } from './shape.js';

/** What a rule must be, in words, and the test of that. */
type Check = readonly [wanted: string, test: (value: unknown) => boolean];

const one_of = (...allowed: string[]): Check => [
  allowed.map(show).join(' or '),
  (value) => allowed.includes(value as string),
];

const is_path = (value: unknown): boolean =>
  typeof value === 'string' && !!value && !value.split('.').some(is_forbidden);

function checks() {
  const action: Check = ['a function', (value) => typeof value === 'function'];
  const flag: Check = ['true or false', (value) => typeof value === 'boolean'];
  const amount: Check = ['a number above 0', (value) => Number.isFinite(value) && (value as number) > 0];
  const table: Check = ['an object', (value) => is_object(value) && !is_list(value)];
  const paths: Check = ['an array of keys', (value) => Array.isArray(value) && value.every(is_path)];
  const write = one_of('in_place', 'replace', 'assign');
  return {
    of_class: {
      is_alive: action,
      alpha: ['a key or false', (value) => value === false || is_path(value)] as Check,
      forward: one_of('+z', '-z'),
      subscribe: action,
      copy_event: action,
      properties: table,
      value: table,
    },
    of_property: {
      get: action,
      set: action,
      write,
      permanent: flag,
      same_as: ['a key or a path', is_path] as Check,
      overlaps: paths,
      sets: paths,
      packed: flag,
      wrap: amount,
    },
    of_value: {
      kind: one_of(...KINDS),
      channels: paths,
      setters: ['an object of keys', (value) => is_object(value) && Object.values(value).every(is_path)] as Check,
      write,
      range: amount,
      alpha_range: amount,
      linear: flag,
      is_constant: action,
      copy: action,
      convert: action,
    },
  };
}

function check_rules(rules: object, known: Record<string, Check>, prop?: string): void {
  check_options(rules, Object.keys(known), 'adapt', prop);
  for (const [name, [wanted, test]] of Object.entries(known)) {
    const value = (rules as Bag)[name];
    if (value !== undefined && !test(value)) expected('adapt', prop ? `${name} of ${show(prop)}` : name, wanted, value);
  }
}

/**
 * Tells a class from a predicate. Compiled to ES5, both are plain functions. A class then shows itself by its methods, its base
 * class or the fields of `this` that it sets. One that has none of these takes no parameter, which a predicate must.
 */
function is_class(kind: Function): boolean {
  const found = Object.getOwnPropertyDescriptor(kind, 'prototype');
  if (!found) return false;
  const prototype = found.value as object;
  return (
    !found.writable ||
    Reflect.ownKeys(prototype).length > 1 ||
    Object.getPrototypeOf(prototype) !== Object.prototype ||
    /\bthis(\.[\w$]|\[)|\(this,/.test(String(kind)) ||
    !kind.length
  );
}

/**
 * Says what is special about every object that passes a test.
 * @example adapt((thing) => thing.type === 'body', { properties: { angle: { set: Matter.Body.setAngle } } });
 */
// oxlint-disable-next-line typescript/no-explicit-any -- a test looks at objects of any type
export function adapt<T extends object = any>(test: (obj: any) => boolean, rules: AdaptRules<T>): void;
/**
 * Says what is special about a class and its subclasses: how to read and write its properties, and when it is dead. Later
 * calls and subclasses override earlier rules, key by key.
 * @example
 * adapt(Label, {
 *   is_alive: (label) => label.parent !== null,
 *   properties: { x: { get: (label) => label.getX(), set: (label, x) => label.setX(x) } },
 * });
 */
export function adapt<T extends object>(kind: abstract new (...parameters: never[]) => T, rules: AdaptRules<T>): void;
export function adapt(kind: unknown, rules: AdaptRules): void {
  if (typeof kind !== 'function') expected('adapt', 'the first argument', 'a class or a predicate', kind);
  const { of_class, of_property, of_value } = checks();
  check_rules(rules, of_class);
  for (const [key, each] of Object.entries(rules.properties ?? {})) check_rules(each, of_property, key);
  if (rules.value) check_rules(rules.value, of_value);
  if (is_class(kind)) add_class_rules(kind.prototype as object, rules);
  else add_test_rules(kind as (obj: object) => unknown, rules);
}
