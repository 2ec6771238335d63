import type { Bag, Key } from '../values/shape.js';
import { BY_SETTER } from '../values/store.js';

/**
 * Whether a property holds a number. It has a place in the source for each site of `store`, for the same reason: a
 * read that has seen too many classes allocates the number that it finds.
 */
// prettier-ignore
export function holds_number(site: number, obj: Bag, key: Key): boolean {
  switch (site & ~BY_SETTER) {
    case 1: return typeof obj[key] === 'number';
    case 2: return typeof obj[key] === 'number';
    case 3: return typeof obj[key] === 'number';
    case 4: return typeof obj[key] === 'number';
    case 5: return typeof obj[key] === 'number';
    case 6: return typeof obj[key] === 'number';
    case 7: return typeof obj[key] === 'number';
    case 8: return typeof obj[key] === 'number';
    case 9: return typeof obj[key] === 'number';
    case 10: return typeof obj[key] === 'number';
    case 11: return typeof obj[key] === 'number';
    case 12: return typeof obj[key] === 'number';
    case 13: return typeof obj[key] === 'number';
    case 14: return typeof obj[key] === 'number';
    case 15: return typeof obj[key] === 'number';
    case 16: return typeof obj[key] === 'number';
    case 17: return typeof obj[key] === 'number';
    case 18: return typeof obj[key] === 'number';
    case 19: return typeof obj[key] === 'number';
    case 20: return typeof obj[key] === 'number';
    case 21: return typeof obj[key] === 'number';
    case 22: return typeof obj[key] === 'number';
    case 23: return typeof obj[key] === 'number';
    case 24: return typeof obj[key] === 'number';
    case 25: return typeof obj[key] === 'number';
    case 26: return typeof obj[key] === 'number';
    case 27: return typeof obj[key] === 'number';
    case 28: return typeof obj[key] === 'number';
    case 29: return typeof obj[key] === 'number';
    case 30: return typeof obj[key] === 'number';
    case 31: return typeof obj[key] === 'number';
    default: return typeof obj[key] === 'number';
  }
}
