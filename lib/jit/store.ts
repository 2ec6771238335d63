import { cell } from './cell.js';

type Key = string | number;
type Bag = Record<Key, unknown>;

/*
 * V8 learns about objects per place in the source. One `obj[key] = value` that sees every class and key goes generic:
 * it is several times slower, and allocates each number that it stores. So the statement stands here many times over,
 * and each key and class is given one of those sites for good. Which one changes nothing but speed.
 */

const SITES = 32;
/** V8 gives up on a site after this many shapes. */
const CLASSES_PER_SITE = 4;
/** Takes whatever is left when the others have been given out. */
const SHARED_SITE = 0;
/** Added to the site of a property that is inherited, and so has a setter. */
export const BY_SETTER = 32;

interface Sites {
  by_class: WeakMap<object, number>;
  newest: number;
  classes: number;
}

const by_key = new Map<string, Sites>();
let given = 0;

/** The site through which to store a key of this object's class. */
export function site_for(obj: object, key: Key): number {
  // All indices are alike to V8.
  const name = typeof key === 'number' ? '' : key;
  const kind = typeof obj.constructor === 'function' ? obj.constructor : Object;
  let sites = by_key.get(name);
  const known = sites?.by_class.get(kind);
  if (known !== undefined) return known;
  if (!sites || sites.classes === CLASSES_PER_SITE) {
    if (given === SITES - 1) return SHARED_SITE;
    by_key.set(name, (sites = { by_class: sites?.by_class ?? new WeakMap(), newest: ++given, classes: 0 }));
  }
  sites.classes++;
  const site = sites.newest + (Object.hasOwn(obj, key) ? 0 : BY_SETTER);
  sites.by_class.set(kind, site);
  return site;
}

/** Stores any value. A number goes through its site. */
export function store_value(site: number, obj: Bag, key: Key, value: unknown): void {
  if (typeof value !== 'number') obj[key] = value;
  else {
    cell.value = value;
    store_cell(site, obj, key);
  }
}

/** Stores the number in `cell`. With `store` written out in it, V8 never inlines it, and so has room to inline a setter. */
export function store_cell(site: number, obj: Bag, key: Key): void {
  const { value } = cell;
  site &= ~BY_SETTER;
  store(site, obj, key, value);
}

/** The build writes it out at each call, whose arguments must have these names. Each copy has sites of its own. */
// prettier-ignore
export function store(site: number, obj: Bag, key: Key, value: number): void {
  switch (site) {
    case 1: obj[key] = value; break;
    case 2: obj[key] = value; break;
    case 3: obj[key] = value; break;
    case 4: obj[key] = value; break;
    case 5: obj[key] = value; break;
    case 6: obj[key] = value; break;
    case 7: obj[key] = value; break;
    case 8: obj[key] = value; break;
    case 9: obj[key] = value; break;
    case 10: obj[key] = value; break;
    case 11: obj[key] = value; break;
    case 12: obj[key] = value; break;
    case 13: obj[key] = value; break;
    case 14: obj[key] = value; break;
    case 15: obj[key] = value; break;
    case 16: obj[key] = value; break;
    case 17: obj[key] = value; break;
    case 18: obj[key] = value; break;
    case 19: obj[key] = value; break;
    case 20: obj[key] = value; break;
    case 21: obj[key] = value; break;
    case 22: obj[key] = value; break;
    case 23: obj[key] = value; break;
    case 24: obj[key] = value; break;
    case 25: obj[key] = value; break;
    case 26: obj[key] = value; break;
    case 27: obj[key] = value; break;
    case 28: obj[key] = value; break;
    case 29: obj[key] = value; break;
    case 30: obj[key] = value; break;
    case 31: obj[key] = value; break;
    default: obj[key] = value;
  }
}
