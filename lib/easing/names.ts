import { check_function, show } from '../errors.js';
import { Curve, NO_FAMILY, curve_named, curve_of, type Easing } from './curve.js';
import { EASING_FUNCTIONS, curve_name, ease_linear } from './standard.js';

/** The canonical name of a built-in curve. */
export type EasingName = keyof typeof EASING_FUNCTIONS;

/**
 * The curve for a name read from a save file. An unknown name warns and gives linear, so that the file still opens.
 * @example easing_by_name('quad.out') === ease_out_quad
 */
export function easing_by_name(name: string): Easing {
  const curve = typeof name === 'string' ? curve_named(name) : undefined;
  if (curve !== undefined) return EASING_FUNCTIONS[curve_name(curve) as EasingName];
  console.warn(`easing_by_name: unknown easing ${show(name)}; using ease_linear`);
  return ease_linear;
}

/**
 * The canonical name of a curve, for a save file: by identity, then by the function's own name. Any other function
 * warns and gives `'ease_linear'`.
 * @example easing_name(ease_out_quad) === 'ease_out_quad'
 */
export function easing_name(easing: Easing): EasingName {
  const own = curve_of(check_function(easing, 'easing', 'easing_name'));
  // A function that is called only `easeIn` could be of any family.
  const curve = own !== Curve.CUSTOM ? own : NO_FAMILY.test(easing.name) ? undefined : curve_named(easing.name);
  if (curve === undefined)
    console.warn(`easing_name: ${show(easing.name)} is not a built-in easing; using ease_linear`);
  return curve_name(curve ?? Curve.LINEAR) as EasingName;
}
