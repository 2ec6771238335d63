import type { Easing } from './curve.js';
import { through_points } from './monotone.js';
import { along_path } from './svg_path.js';

/**
 * An easing through `[t, value]` points, or along the SVG path of a GSAP `CustomEase`. Through points it is smooth, and
 * never overshoots between two of them. `[0, 0]` and `[1, 1]` are added, unless there are points at those times.
 * @example tween(door, 'angle', 90, 1, curve([[0.3, -0.1], [0.7, 1.1]]))
 * @example tween(gem, 'y', 400, 0.5, curve('M0,0 C0.3,0 0.5,0.6 0.6,1 0.7,0.8 0.9,0.8 1,1'))
 */
export function curve(shape: readonly (readonly [t: number, value: number])[] | string): Easing {
  return typeof shape === 'string' ? along_path(shape) : through_points(shape);
}
