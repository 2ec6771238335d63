import bezier from 'bezier-easing';
import { check_finite, expected } from '../errors.js';
import type { Easing } from './curve.js';

/**
 * The curve that CSS calls `cubic-bezier(x1, y1, x2, y2)`. Both x values lie from 0 to 1.
 * @example const css_ease = cubic_bezier(0.25, 0.1, 0.25, 1);
 */
export function cubic_bezier(x1: number, y1: number, x2: number, y2: number): Easing {
  for (const [name, value] of Object.entries({ x1, y1, x2, y2 })) {
    check_finite(value, name, 'cubic_bezier');
    if (name[0] === 'x' && (value < 0 || value > 1)) expected('cubic_bezier', name, 'a number from 0 to 1', value);
  }
  return bezier(x1, y1, x2, y2);
}
