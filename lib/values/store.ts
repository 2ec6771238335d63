import type { Bag, Key } from './shape.js';

/*
 * V8 learns about objects per place in the source. One `obj[key] = value` that sees every class and key goes generic:
 * it is several times slower, and allocates each number that it stores. So the statement stands here many times over,
 * and each key and class is given one of those sites for good. Which one changes nothing but speed.
 */

const SITES = 32;
/** V8 gives up on a site after this many shapes. */
const CLASSES_PER_SITE = 4;
/** Takes whatever is left when the others have been given out. */
export const SHARED_SITE = 0;

interface Sites {
  by_class: WeakMap<object, number>;
  newest: number;
  classes: number;
}

const by_key = new Map<string, Sites>();
let given = 0;

export function site_for(obj: object, key: Key): number {
  // All indices are alike to V8.
  const name = typeof key === 'number' ? '' : key;
  const kind = (Object.getPrototypeOf(obj) ?? Object) as object;
  let sites = by_key.get(name);
  const known = sites?.by_class.get(kind);
  if (known !== undefined) return known;
  if (!sites || sites.classes === CLASSES_PER_SITE) {
    if (given === SITES - 1) return SHARED_SITE;
    by_key.set(name, (sites = { by_class: sites?.by_class ?? new WeakMap(), newest: ++given, classes: 0 }));
  }
  sites.classes++;
  sites.by_class.set(kind, sites.newest);
  return sites.newest;
}

// prettier-ignore
export function store(site: number, obj: Bag, key: Key, value: number): unknown {
  switch (site) {
    case 1: return (obj[key] = value);
    case 2: return (obj[key] = value);
    case 3: return (obj[key] = value);
    case 4: return (obj[key] = value);
    case 5: return (obj[key] = value);
    case 6: return (obj[key] = value);
    case 7: return (obj[key] = value);
    case 8: return (obj[key] = value);
    case 9: return (obj[key] = value);
    case 10: return (obj[key] = value);
    case 11: return (obj[key] = value);
    case 12: return (obj[key] = value);
    case 13: return (obj[key] = value);
    case 14: return (obj[key] = value);
    case 15: return (obj[key] = value);
    case 16: return (obj[key] = value);
    case 17: return (obj[key] = value);
    case 18: return (obj[key] = value);
    case 19: return (obj[key] = value);
    case 20: return (obj[key] = value);
    case 21: return (obj[key] = value);
    case 22: return (obj[key] = value);
    case 23: return (obj[key] = value);
    case 24: return (obj[key] = value);
    case 25: return (obj[key] = value);
    case 26: return (obj[key] = value);
    case 27: return (obj[key] = value);
    case 28: return (obj[key] = value);
    case 29: return (obj[key] = value);
    case 30: return (obj[key] = value);
    case 31: return (obj[key] = value);
    default: return (obj[key] = value);
  }
}
