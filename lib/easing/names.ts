import { check_function, show } from '../errors.js';
import { Curve, FAMILIES, curve_of, type Easing } from './curve.js';
import { NO_FAMILY, curve_named } from './spelling.js';
import { EASING_FUNCTIONS, curve_name, ease_linear } from './standard.js';

/** The canonical name of a built-in curve. */
export type EasingName = keyof typeof EASING_FUNCTIONS;

/**
 * The curve for a name read from a save file. An unknown name warns and gives linear, so that the file still opens.
 * @example easing_by_name('quad.out') === ease_out_quad
 */
export function easing_by_name(name: string): Easing {
  const curve = typeof name === 'string' ? curve_named(name) : undefined;
  if (typeof curve === 'function') return curve;
  if (curve !== undefined) return EASING_FUNCTIONS[curve_name(curve) as EasingName];
  console.warn(`easing_by_name: unknown easing ${show(name)}; using ease_linear`);
  return ease_linear;
}

/**
 * The canonical name of a curve, for a save file: by identity, then by the function's own name. Any other function
 * warns and gives `'ease_linear'`. A curve that came from a name with parameters keeps them: `'ease_out_back(2)'`.
 * @example easing_name(ease_out_quad) === 'ease_out_quad'
 */
export function easing_name(easing: Easing): EasingName {
  const own = curve_of(check_function(easing, 'easing', 'easing_name'));
  // A function that is called `easeIn` could be of any family, and one called `bounce` of any direction. One called
  // `power2` need not count as GSAP does.
  const has_no_direction = new RegExp(`^(ease)?_?(${FAMILIES.join('|')})_?(ease)?$`, 'i').test(easing.name);
  const is_vague = has_no_direction || NO_FAMILY.test(easing.name) || /power|none|strong/i.test(easing.name);
  const curve = own !== Curve.CUSTOM ? own : is_vague ? undefined : curve_named(easing.name);
  if (typeof curve === 'function') return curve.name as EasingName;
  if (curve === undefined)
    console.warn(`easing_name: ${show(easing.name)} is not a built-in easing; using ease_linear`);
  return curve_name(curve ?? Curve.LINEAR) as EasingName;
}
