import { BUILT_IN } from '../adapters/index.js';
import { site_for } from '../jit/store.js';
import { chain_of, rules_in_force } from './overrides.js';
import type { AdaptRules, PropertyRules, ValueRules } from './rules.js';
import { is_colour_key, is_list, is_literal, is_object, type Bag, type Key } from './shape.js';
import { with_accessors } from './view.js';

/** A bound on the cache, for games that make up keys as they go. */
const MOST_PROPERTIES = 4096;

const NO_RULES = {};

export const is_forbidden = (key: Key): boolean => key === '__proto__' || key === 'constructor' || key === 'prototype';

/** The engine's shared copy of a name. A string fresh from `split` would send every use of it down a slow path. */
const interned = (name: string): string => Object.keys({ [name]: 0 })[0];

/** The steps of a dotted path. */
export const steps_of = (path: string): string[] => path.split('.').map(interned);

/** What is known of one key of one class. */
export class PropertyInfo {
  /** An index has one spelling, so that `'2'` and `2` are the same channel. */
  readonly key: Key;
  /** The key to read and write it through. It is another only if its class says so. */
  readonly setter: Key;
  /** The steps of the key, if it is a dotted path. */
  readonly steps: readonly string[] | undefined;
  readonly names_a_colour: boolean;
  /** Whether it may be `r`, `g`, `b` or `a` of a colour. */
  readonly may_be_a_colour_channel: boolean;
  /** Whether a number in it is only a number: it has no rules, and is no part of a colour. */
  readonly is_ordinary: boolean;
  /** The key of the permanent vector that it is a shortcut into, if that is its only rule: `position`, for a sprite's `x`. */
  private vector_key: string | undefined = undefined;
  private is_shortcut_checked = false;
  private site = -1;
  /** Whether an instance has been seen to have it, and to let it be written. */
  is_known_writable = false;

  constructor(
    readonly adapter: Adapter,
    key: Key,
    readonly rules: PropertyRules,
  ) {
    const name = typeof key === 'string' ? key : '';
    this.key = adapter.is_list && String(+key) === key ? +key : key;
    this.setter = adapter.value.setters?.[key] ?? this.key;
    this.steps = name.includes('.') ? steps_of(name) : undefined;
    this.names_a_colour = !!name && is_colour_key(name);
    this.may_be_a_colour_channel = name.length === 1 && 'rgba'.includes(name);
    this.is_ordinary =
      rules === NO_RULES && !(this.steps || this.names_a_colour || this.may_be_a_colour_channel || is_forbidden(key));
    if (rules.same_as && Object.keys(rules).length === 1) {
      this.vector_key = Object.entries(adapter.rules.properties!).find(
        ([other, { permanent, get }]) => permanent && !get && rules.same_as === `${other}.${name}`,
      )?.[0];
    }
  }

  /** If it is an ordinary number, or a shortcut to one, the object that it is claimed on. One instance answers for its class. */
  plain_anchor(obj: Bag): Bag | undefined {
    if (this.is_ordinary) return obj;
    const vector = this.vector_key === undefined ? undefined : obj[this.vector_key];
    if (!is_object(vector)) return undefined;
    if (this.is_shortcut_checked) return vector;
    const { is_ordinary, setter } = adapter_of(vector).property(this.key);
    if (!is_ordinary || setter !== this.setter) return (this.vector_key = undefined);
    this.is_shortcut_checked = true;
    return vector;
  }

  /** Where it is stored from: see `jit/store.ts`. */
  site_in(obj: Bag): number {
    return this.site < 0 ? (this.site = site_for(obj, this.setter)) : this.site;
  }
}

/** All that is special about one class: its rules, and what has been worked out from them. */
export class Adapter {
  readonly value: ValueRules;
  private readonly properties = new Map<Key, PropertyInfo>();
  /** Its variants for objects that pass some of the users' tests. */
  private readonly variants = new Map<AdaptRules, Adapter>();

  constructor(
    readonly rules: AdaptRules,
    readonly is_literal: boolean,
    readonly is_list: boolean,
  ) {
    this.value = rules.value ?? NO_RULES;
  }

  property(key: Key): PropertyInfo {
    return this.properties.get(key) ?? this.add_property(key);
  }

  private add_property(key: Key): PropertyInfo {
    if (typeof key === 'number') return new PropertyInfo(this, key, NO_RULES);
    const { properties = NO_RULES as Record<string, PropertyRules> } = this.rules;
    const info = new PropertyInfo(
      this,
      key,
      Object.hasOwn(properties, key) ? with_accessors(key, properties[key]) : NO_RULES,
    );
    if (this.properties.size < MOST_PROPERTIES) this.properties.set(key, info);
    return info;
  }

  /** The adapter that has these rules as well. */
  with(rules: AdaptRules): Adapter {
    let variant = this.variants.get(rules);
    if (!variant)
      this.variants.set(rules, (variant = new Adapter(merge(this.rules, rules), this.is_literal, this.is_list)));
    return variant;
  }
}

function merge(base: AdaptRules, more: AdaptRules): AdaptRules {
  const properties = { ...base.properties };
  for (const [key, rules] of Object.entries(more.properties ?? {})) properties[key] = { ...properties[key], ...rules };
  return {
    ...base,
    ...more,
    properties: (base.properties ?? more.properties) && properties,
    value: (base.value ?? more.value) && { ...base.value, ...more.value },
  };
}

/** What `adapt` has been told: by prototype, and by test. */
const class_rules = new WeakMap<object, AdaptRules>();
const test_rules: [test: (obj: object) => unknown, rules: AdaptRules][] = [];
let by_prototype = new WeakMap<object, Adapter>();
let of_literals: Adapter | undefined;
let by_constructor = new WeakMap<object, Adapter>();
/** False once there are rules for a class whose instances name their base class as their constructor. */
let trusts_constructors = true;

export function add_class_rules(prototype: object, rules: AdaptRules): void {
  class_rules.set(prototype, merge(class_rules.get(prototype) ?? {}, rules));
  by_prototype = new WeakMap();
  by_constructor = new WeakMap();
  of_literals = undefined;
  trusts_constructors &&= Object.hasOwn(prototype, 'constructor');
}

export function add_test_rules(test: (obj: object) => unknown, rules: AdaptRules): void {
  test_rules.push([test, merge({}, rules)]);
}

/** Built-in rules come first, then those of each class from the base down, so that the later ones win. */
function adapter_for(obj: object, prototype: object): Adapter {
  const is_plain = is_literal(obj);
  const all_rules: AdaptRules[] = [];
  for (const [test, rules] of is_plain ? [] : BUILT_IN) {
    // The engine's own class is the first to have the mark.
    if (test(obj)) all_rules.push(rules_in_force(rules, chain_of(obj).reverse().find(test)!, obj));
  }
  for (const each of chain_of(prototype).reverse()) {
    const rules = class_rules.get(each);
    if (rules) all_rules.push(rules_in_force(rules, each, obj));
  }
  const adapter = new Adapter(all_rules.reduce(merge, {}), is_plain, is_list(obj));
  by_prototype.set(prototype, adapter);
  return adapter;
}

function adapter_by_prototype(obj: object): Adapter {
  const prototype = (Object.getPrototypeOf(obj) ?? Object.prototype) as object;
  if (prototype === Object.prototype) return (of_literals ??= adapter_for(obj, prototype));
  const adapter = by_prototype.get(prototype) ?? adapter_for(obj, prototype);
  // The instances of many an older class name `Object` as their constructor.
  const kind = obj.constructor;
  if (!adapter.is_literal && trusts_constructors && kind?.prototype === prototype) by_constructor.set(kind, adapter);
  return adapter;
}

/** An object's adapter. Users' tests are asked every time, since they may tell two objects of one class apart. */
export function adapter_of(obj: object): Adapter {
  // V8 reads a constructor several times as fast as it finds a prototype.
  const kind = obj.constructor;
  const adapter = (kind === Object ? undefined : by_constructor.get(kind)) ?? adapter_by_prototype(obj);
  return test_rules.length ? with_test_rules(obj, adapter) : adapter;
}

function with_test_rules(obj: object, adapter: Adapter): Adapter {
  for (const [test, rules] of test_rules) if (test(obj)) adapter = adapter.with(rules);
  return adapter;
}
