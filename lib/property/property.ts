import { expected, refuse, show, type Source } from '../errors.js';
import { adapter_of, is_forbidden, type PropertyInfo } from './adapter.js';
import { Access, access_of, is_object, type Bag, type Key } from './shape.js';
import { View } from './view.js';

/** One property of one object, found. */
export class Property {
  /** What to read and write: `host[key]`. That is the owner's own property, unless its adapter has `get` and `set`. */
  readonly host: Bag;
  readonly key: Key;

  /** @param parent For a dotted path, the property that holds `owner`. */
  constructor(
    readonly owner: Bag,
    readonly info: PropertyInfo,
    readonly parent: Property | undefined,
  ) {
    const { get, set } = info.rules;
    this.host = get ? (new View(owner, get, set!) as unknown as Bag) : owner;
    this.key = get ? 'value' : info.key;
  }

  get value(): unknown {
    return this.host[this.key];
  }

  get is_a_view(): boolean {
    return this.host !== this.owner;
  }

  get access(): Access {
    return access_of(this.host, this.key);
  }

  /** What it holds, or `from` if it holds nothing yet. */
  start_value(from: unknown, source: Source): unknown {
    const { value, info } = this;
    if (typeof value === 'function') refuse(source.where, `${show(info.key)} is a method; call it from tween_value`);
    if (value != null) return value;
    if (!this.access)
      refuse(source.where, `${show(this.owner)} has no property ${show(info.key)}; check the name, or set it first`);
    return (
      from ??
      refuse(
        source.where,
        `the start value of ${show(info.key)} is ${show(value)}; set the property first, or pass from`,
      )
    );
  }
}

/** Refuses a number that cannot be written. Each class is asked once, and each literal every time. */
export function check_writable(owner: Bag, info: PropertyInfo, source: Source): void {
  if (info.is_known_writable || info.rules.set || ArrayBuffer.isView(owner)) return;
  if (access_of(owner, info.setter) === Access.READ_ONLY) {
    refuse(source.where, `${show(info.key)} is read-only; use tween_value with a setter of your own`);
  }
  info.is_known_writable = !info.adapter.is_literal && !info.adapter.is_list;
}

function step_into(owner: Bag, info: PropertyInfo, parent: Property | undefined, source: Source): Property {
  if (!info.is_ordinary && is_forbidden(info.key)) {
    refuse(source.where, `a path may not go through ${show(info.key)}; name a property of the object itself`);
  }
  return new Property(owner, info, parent);
}

/** Follows a key, an index or a dotted path to its last step. */
export function find_property(obj: object, prop: Key, source: Source, parent?: Property): Property {
  if (typeof prop !== 'string' && typeof prop !== 'number')
    expected(source.where, 'the property', 'a key or a path', prop);
  const info = adapter_of(obj).property(prop);
  const { steps } = info;
  if (!steps || prop in obj) return step_into(obj as Bag, info, parent, source);
  let found = step_into(obj as Bag, info.adapter.property(steps[0]), parent, source);
  for (let index = 1; index < steps.length; index++) {
    const { value } = found;
    if (!is_object(value)) expected(source.where, show(found.info.key), 'an object for the path to go through', value);
    found = step_into(value, adapter_of(value).property(steps[index]), found, source);
  }
  return found;
}
