import type { PropertyRules } from './rules.js';
import type { Bag } from './shape.js';

/** Shows a pair of functions as an ordinary property, `value`, so that nothing else needs a second way to write. */
export class View<T = unknown> {
  constructor(
    private readonly obj: T,
    private readonly get: (obj: T) => unknown,
    private readonly set: (obj: T, value: never) => unknown,
  ) {}

  get value(): unknown {
    return this.get(this.obj);
  }

  set value(value: unknown) {
    const { set } = this;
    set(this.obj, value as never);
  }
}

/** Fills in the other half of `get` and `set`, and builds `wrap` from the two. */
export function with_accessors(key: string, rules: PropertyRules): PropertyRules {
  if (!(rules.get || rules.set || rules.wrap)) return rules;
  const { get = (obj: Bag) => obj[key], set = (obj: Bag, value: unknown) => (obj[key] = value), wrap } = rules;
  if (!wrap) return { ...rules, get, set };
  // An angle that is still where a tween left it is read as the number that the tween wrote, and not as it was wrapped.
  const written = new WeakMap<object, number>();
  return {
    ...rules,
    get(obj: Bag) {
      const angle = get(obj) as number;
      const last = written.get(obj) ?? angle;
      const turns = (last - angle) / wrap;
      return Math.abs(turns - Math.round(turns)) < 1e-9 ? last : angle;
    },
    set(obj: Bag, angle: number) {
      written.set(obj, angle);
      set(obj, angle);
    },
  };
}
