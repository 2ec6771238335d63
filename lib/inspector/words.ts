import { show } from '../errors.js';
import { is_list, is_literal, type Bag } from '../property/shape.js';

const LONGEST = 60;

/** One line, of a length that fits a row. */
export function clip(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > LONGEST ? `${line.slice(0, LONGEST - 1)}…` : line;
}

/** A time, to the hundredth. */
export const seconds = (time: number): string => `${+time.toFixed(2)} s`;

/** A count and its noun. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** What to call an owner or a target. */
export function name_of(thing: unknown): string {
  if (Object(thing) !== thing) return clip(String(thing));
  try {
    const object = thing as Bag;
    // PixiJS warns when `name` is read.
    const name = 'label' in object ? object.label : object.name;
    const given = name && typeof name === 'string' ? name : undefined;
    const kind = is_literal(object) ? '' : object.constructor.name;
    return clip(given ?? (is_list(object) ? `${kind}(${object.length})` : kind || show(object)));
  } catch {
    // The getters of a destroyed object may throw.
    return 'an object';
  }
}
