import { cell } from '../jit/cell.js';
import type { NamedCurve } from '../easing/spelling.js';
import { adapter_of } from '../property/adapter.js';
import { has_rgb, is_list, is_object, type Bag, type Key } from '../property/shape.js';
import { channels_of } from '../property/value.js';
import { curve_for, type TweenComponent } from './component.js';
import { overwrite } from '../jit/overwrite.js';
import { key_for, path_for, type PathStep } from './path.js';

/** What a path has led to, which says how its two ends are mixed. */
export const enum Field {
  NUMBER,
  /** A number whose name says that it may be a packed colour. */
  TINT,
  /** A colour, or one channel of one. */
  COLOUR,
}

/** A vector that a path has led to, and how its channels are written. */
export class FoundVector {
  readonly kind: Field;
  private readonly keys: readonly Key[];
  private readonly sites: readonly number[];

  constructor(
    private readonly value: Bag,
    has_colour_name: boolean,
  ) {
    const parts = channels_of(value).map((key) => adapter_of(value).property(key));
    this.keys = parts.map(({ setter }) => setter);
    this.sites = parts.map((part) => part.site_in(value));
    this.kind = (is_list(value) ? has_colour_name : has_rgb(value)) ? Field.COLOUR : Field.NUMBER;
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
export class Lookup {
  private easing: unknown = 'linear';
  private curve = curve_for('linear');
  private property_key: unknown = undefined;
  private path: PathStep | undefined = undefined;
  /** The object that has the field. */
  host: Bag = undefined!;
  key: Key = '';
  site = 0;
  /** What the field is while it holds a number. */
  kind = Field.NUMBER;
  private vector: FoundVector | undefined = undefined;

  curve_of({ easing }: TweenComponent<unknown>): NamedCurve | undefined {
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

  private move_to(host: Bag, step: PathStep): void {
    const info = adapter_of(host).property(key_for(host, step));
    this.key = info.setter;
    this.site = info.site_in(host);
    this.kind = step.is_colour ? Field.TINT : step !== this.path && has_rgb(host) ? Field.COLOUR : Field.NUMBER;
    this.vector = undefined;
    this.host = host;
  }

  /** The vector in the field, if that is what it holds. */
  find_vector(): FoundVector | undefined {
    const value = kept(this.host, this.key);
    if (!is_object(value)) return undefined;
    if (this.vector?.fits(value)) return this.vector;
    this.vector = new FoundVector(value, this.kind === Field.TINT);
    return this.vector.fits(value) ? this.vector : undefined;
  }
}
