import { cell } from '../cell.js';
import type { Curve } from '../easing/curve.js';
import { channel_key, channels_of, is_list, is_object, is_rgb, type Bag, type Key } from '../values/shape.js';
import { site_for } from '../values/store.js';
import { curve_for, type TweenComponent } from './component.js';
import { overwrite } from './overwrite.js';
import { key_for, path_for, type Step } from './path.js';

/** What a path has led to, which says how its two ends are mixed. */
export const enum Field {
  NUMBER,
  /** A number whose name says that it may be a packed colour. */
  TINT,
  /** A colour, or one channel of one. */
  COLOUR,
}

/** A vector that a path has led to, and how its channels are written. */
export class Vector {
  readonly kind: Field;
  private readonly keys: Key[];
  private readonly sites: number[];

  constructor(
    private readonly value: Bag,
    has_colour_name: boolean,
  ) {
    this.keys = channels_of(value).map((key) => channel_key(value, key));
    this.sites = this.keys.map((key) => site_for(value, key));
    this.kind = (is_list(value) ? has_colour_name : is_rgb(value)) ? Field.COLOUR : Field.NUMBER;
  }

  /** Whether it stands for `value` as that is now, with a number in every channel. */
  fits(value: Bag): boolean {
    const { keys, sites } = this;
    if (value !== this.value || (is_list(value) && value.length !== keys.length)) return false;
    for (let index = 0; index < keys.length; index++)
      if (!overwrite(sites[index], value, keys[index], true)) return false;
    return keys.length > 0;
  }

  /** Puts the number in `cell` in every channel. */
  fill(): void {
    const { value, keys, sites } = this;
    const number = cell.value;
    for (let index = 0; index < keys.length; index++) {
      // A setter may have used the cell.
      cell.value = number;
      overwrite(sites[index], value, keys[index]);
    }
  }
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
  kind = Field.NUMBER;
  private vector: Vector | undefined = undefined;

  curve_of({ easing }: TweenComponent<unknown>): Curve | undefined {
    if (easing !== this.easing) this.curve = curve_for((this.easing = easing));
    return this.curve;
  }

  /** Follows a component's path through its entity, and returns whether it leads to an object that may have the field. */
  find({ propertyKey }: TweenComponent<unknown>, entity: Bag): boolean {
    if (propertyKey !== this.property_key) {
      this.path = path_for((this.property_key = propertyKey));
      this.host = undefined!;
    }
    let step = this.path;
    if (step === undefined) return false;
    let host = entity;
    for (; step.next !== undefined; step = step.next) {
      const inner = kept(host, key_for(host, step));
      if (!is_object(inner)) return false;
      host = inner;
    }
    if (host !== this.host) this.move_to(host, step);
    return true;
  }

  private move_to(host: Bag, step: Step): void {
    this.key = channel_key(host, key_for(host, step));
    this.site = site_for(host, this.key);
    this.kind = step.is_colour ? Field.TINT : step !== this.path && is_rgb(host) ? Field.COLOUR : Field.NUMBER;
    this.vector = undefined;
    this.host = host;
  }

  /** The vector in the field, if that is what it holds. */
  find_vector(): Vector | undefined {
    const value = kept(this.host, this.key);
    if (!is_object(value)) return undefined;
    if (this.vector?.fits(value)) return this.vector;
    this.vector = new Vector(value, this.kind === Field.TINT);
    return this.vector.fits(value) ? this.vector : undefined;
  }
}
