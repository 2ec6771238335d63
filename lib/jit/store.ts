import { cell as shared_cell } from './cell.js';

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

const cell = shared_cell;

/** Stores any value. A number goes through its site. */
export function store_value(site: number, obj: Bag, key: Key, value: unknown): void {
  if (typeof value !== 'number') obj[key] = value;
  else {
    cell.value = value;
    store(site, obj, key);
  }
}

/** Stores the number in `cell`. */
// prettier-ignore
export function store(site: number, obj: Bag, key: Key): void {
  const { value } = cell;
  switch (site) {
    case 1: obj[key] = value; return;
    case 2: obj[key] = value; return;
    case 3: obj[key] = value; return;
    case 4: obj[key] = value; return;
    case 5: obj[key] = value; return;
    case 6: obj[key] = value; return;
    case 7: obj[key] = value; return;
    case 8: obj[key] = value; return;
    case 9: obj[key] = value; return;
    case 10: obj[key] = value; return;
    case 11: obj[key] = value; return;
    case 12: obj[key] = value; return;
    case 13: obj[key] = value; return;
    case 14: obj[key] = value; return;
    case 15: obj[key] = value; return;
    case 16: obj[key] = value; return;
    case 17: obj[key] = value; return;
    case 18: obj[key] = value; return;
    case 19: obj[key] = value; return;
    case 20: obj[key] = value; return;
    case 21: obj[key] = value; return;
    case 22: obj[key] = value; return;
    case 23: obj[key] = value; return;
    case 24: obj[key] = value; return;
    case 25: obj[key] = value; return;
    case 26: obj[key] = value; return;
    case 27: obj[key] = value; return;
    case 28: obj[key] = value; return;
    case 29: obj[key] = value; return;
    case 30: obj[key] = value; return;
    case 31: obj[key] = value; return;
    default: if (site & BY_SETTER) assign(site - BY_SETTER, obj, key); else obj[key] = value;
  }
}

/** The same for setters. It is too long to be inlined itself, so V8 always has room to inline the setter in it. */
// prettier-ignore
function assign(site: number, obj: Bag, key: Key): void {
  switch (site) {
    case 1: obj[key] = cell.value; return;
    case 2: obj[key] = cell.value; return;
    case 3: obj[key] = cell.value; return;
    case 4: obj[key] = cell.value; return;
    case 5: obj[key] = cell.value; return;
    case 6: obj[key] = cell.value; return;
    case 7: obj[key] = cell.value; return;
    case 8: obj[key] = cell.value; return;
    case 9: obj[key] = cell.value; return;
    case 10: obj[key] = cell.value; return;
    case 11: obj[key] = cell.value; return;
    case 12: obj[key] = cell.value; return;
    case 13: obj[key] = cell.value; return;
    case 14: obj[key] = cell.value; return;
    case 15: obj[key] = cell.value; return;
    case 16: obj[key] = cell.value; return;
    case 17: obj[key] = cell.value; return;
    case 18: obj[key] = cell.value; return;
    case 19: obj[key] = cell.value; return;
    case 20: obj[key] = cell.value; return;
    case 21: obj[key] = cell.value; return;
    case 22: obj[key] = cell.value; return;
    case 23: obj[key] = cell.value; return;
    case 24: obj[key] = cell.value; return;
    case 25: obj[key] = cell.value; return;
    case 26: obj[key] = cell.value; return;
    case 27: obj[key] = cell.value; return;
    case 28: obj[key] = cell.value; return;
    case 29: obj[key] = cell.value; return;
    case 30: obj[key] = cell.value; return;
    case 31: obj[key] = cell.value; return;
    default: obj[key] = cell.value;
  }
}
