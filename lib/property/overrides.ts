import type { AdaptRules } from './rules.js';

/** An object and its prototypes, from the object itself to its base. */
export function chain_of(obj: object): object[] {
  const chain = [];
  for (let each: object | null = obj; each; each = Object.getPrototypeOf(each) as object | null) chain.push(each);
  return chain;
}

const getter_of = (obj: object, key: string): unknown =>
  // oxlint-disable-next-line typescript/unbound-method -- it is only compared
  chain_of(obj)
    .map((each) => Object.getOwnPropertyDescriptor(each, key))
    .find(Boolean)?.get;

/**
 * A class's rules, as they hold for one of its instances. A subclass may put a field or an accessor of its own in place of
 * the class's accessor. What the class says of that accessor's ties to other properties is then no longer known to be true.
 * @param prototype That of the class which the rules describe.
 */
export function rules_in_force(rules: AdaptRules, prototype: object, obj: object): AdaptRules {
  if (!rules.properties) return rules;
  const is_overridden = (path = ''): boolean => {
    const [key] = path.split('.');
    const getter = getter_of(prototype, key);
    return !!getter && getter !== getter_of(obj, key);
  };
  const properties = { ...rules.properties };
  for (const [key, { permanent: _, same_as, overlaps = [], sets = [], ...others }] of Object.entries(properties)) {
    // A rule with its own `set` does not go through the accessor.
    if (!others.set && [key, same_as, ...overlaps, ...sets].some(is_overridden)) properties[key] = others;
  }
  return { ...rules, properties };
}
