import { cell as shared_cell } from './cell.js';
import { BY_SETTER } from './store.js';

const cell = shared_cell;

/**
 * Returns whether a property holds a number, and if so stores the one in `cell`, unless it only asks. It has a place in
 * the source for each site of `store`, for the same reason.
 */
// prettier-ignore
export function overwrite(site: number, obj: Record<string | number, unknown>, key: string | number, only_asks = false): boolean {
  // Before the getter, which may use the cell.
  const { value } = cell;
  switch (site & ~BY_SETTER) {
    case 1: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 2: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 3: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 4: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 5: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 6: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 7: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 8: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 9: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 10: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 11: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 12: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 13: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 14: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 15: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 16: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 17: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 18: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 19: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 20: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 21: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 22: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 23: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 24: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 25: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 26: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 27: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 28: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 29: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 30: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    case 31: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
    default: return typeof obj[key] === 'number' && (only_asks || ((obj[key] = value), true));
  }
}
