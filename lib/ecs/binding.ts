import type { Curve } from '../easing/curve.js';
import { channel_key, channels_of, is_list, is_object, is_rgb, type Bag, type Key } from '../values/shape.js';
import { site_for } from '../values/store.js';
import { curve_for, type TweenComponent } from './component.js';
import { holds_number } from './holds_number.js';
import { key_for, path_for, type Step } from './path.js';

/** What a path has led to. */
export const enum Field {
  MISSING,
  NUMBER,
  /** A number whose name says that it may be a packed colour. */
  TINT,
  /** One channel of a colour. */
  CHANNEL,
  VECTOR,
  COLOUR,
}

/** A vector that a path has led to, and how its channels are written. */
export interface Vector {
  value: Bag;
  keys: Key[];
  sites: number[];
}

/** What a property holds, unless its getter hands out copies, to which writing would do nothing. */
function kept(host: Bag, key: Key): unknown {
  const value = host[key];
  return value === host[key] ? value : undefined;
}

/**
 * What was looked up for the component that came at one place in the last update. It is only a cache: each part is
 * checked against the component and the entity before it is used, so it never changes what happens.
 */
export class Binding {
  private easing: unknown = 'linear';
  private curve = curve_for('linear');
  private property_key: unknown = undefined;
  private path: Step | undefined = undefined;
  /** The object that has the field. */
  host: Bag = undefined!;
  key: Key = '';
  site = 0;
  /** What the field is while it holds a number. */
  private kind = Field.NUMBER;
  vector: Vector | undefined = undefined;

  curve_of({ easing }: TweenComponent<unknown>): Curve | undefined {
    if (easing !== this.easing) this.curve = curve_for((this.easing = easing));
    return this.curve;
  }

  /** Follows a component's path through its entity. */
  find({ propertyKey }: TweenComponent<unknown>, entity: unknown): Field {
    if (propertyKey !== this.property_key) {
      this.path = path_for((this.property_key = propertyKey));
      this.host = undefined!;
    }
    let step = this.path;
    let host = entity;
    if (!step) return Field.MISSING;
    for (; step.next && is_object(host); step = step.next) host = kept(host, key_for(host, step));
    if (!is_object(host)) return Field.MISSING;
    if (host !== this.host) this.move_to(host, step);
    return holds_number(this.site, host, this.key) ? this.kind : this.find_vector(step);
  }

  private move_to(host: Bag, step: Step): void {
    this.key = channel_key(host, key_for(host, step));
    this.site = site_for(host, this.key);
    this.kind = step.is_colour ? Field.TINT : step !== this.path && is_rgb(host) ? Field.CHANNEL : Field.NUMBER;
    this.vector = undefined;
    this.host = host;
  }

  private find_vector(step: Step): Field {
    const value = kept(this.host, this.key);
    if (!is_object(value)) return Field.MISSING;
    if (value !== this.vector?.value || (is_list(value) && value.length !== this.vector.keys.length)) {
      const keys = channels_of(value).map((key) => channel_key(value, key));
      this.vector = { value, keys, sites: keys.map((key) => site_for(value, key)) };
    }
    const { keys, sites } = this.vector;
    let count = 0;
    while (count < keys.length && holds_number(sites[count], value, keys[count])) count++;
    if (!count || count < keys.length) {
      this.vector = undefined;
      return Field.MISSING;
    }
    return (is_list(value) ? step.is_colour : is_rgb(value)) ? Field.COLOUR : Field.VECTOR;
  }
}
