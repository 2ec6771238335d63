import { Curve, clamp, ease, type Easing } from '../easing/curve.js';
import { check_finite, check_object, expected, label, refuse, show } from '../errors.js';
import type { Coroutine } from '../runtime/operation.js';
import { read_options, type Duration } from '../timing/options.js';
import { is_alive } from '../values/alive.js';
import { in_form_of, lerp_colour, lerp_oklab, to_rgba, type Colour } from '../values/colour.js';
import { find_property } from '../values/property.js';
import { channel_key, is_list, is_object, is_rgb, type Bag } from '../values/shape.js';
import { make_motion } from './make.js';
import { PartsMotion } from './parts_motion.js';
import type { EasingOrName, TweenOptions } from './types.js';

/** A colour in any form: packed, CSS, a tuple, or an object with `r`, `g` and `b`. */
export type AnyColour = Colour | { readonly r?: number; readonly g?: number; readonly b?: number; readonly a?: number };

/** The options of `Tween.alpha`. */
export interface AlphaOptions extends TweenOptions {
  /** The key or dotted path to move, if not the usual one. */
  attr?: string;
}

/** The options of `Tween.colour`. */
export interface ColourOptions extends Omit<AlphaOptions, 'from' | 'lerp' | 'space'> {
  from?: AnyColour;
  lerp?: (from: never, to: never, t: number) => unknown;
  /** `'oklab'` mixes perceptually. By default channels mix one by one. */
  space?: 'rgb' | 'oklab';
}

const ALPHA_PROPS = ['modulate', 'alpha', 'opacity', 'colour', 'color'];
const COLOUR_PROPS = ['modulate', 'colour', 'tint', 'color'];

/** Finds the property, and takes `attr` out of the options. */
function resolve(caller: string, node: object, opts: unknown, usual: string[]) {
  check_object(node, 'the node', caller);
  const { attr, ...options } = (
    typeof opts === 'object' ? check_object(opts, 'options', caller) : { easing: opts }
  ) as Bag;
  const alive = is_alive(node);
  const prop = (attr ?? (alive ? usual.find((name) => (node as Bag)[name] != null) : usual[0])) as string | undefined;
  if (prop === undefined) refuse(caller, `${show(node)} has none of ${usual.join(', ')}; name the property with attr`);
  const where = label(caller, prop);
  const found = alive ? find_property(node, prop, where) : undefined;
  return { prop, options, where, value: found?.host[found.key] ?? options.from };
}

/** Applies `convert` to a target, or to whatever a function target returns. */
const converted = (target: unknown, convert: (end: unknown) => unknown): unknown =>
  typeof target === 'function' ? () => convert((target as () => unknown)()) : convert(target);

/** Only an easing that overshoots needs wrapping, and a wrapped one leaves the fast path. */
function clamp_easing(options: Bag, caller: string, prop: string): void {
  const { curve } = read_options({ easing: options.easing }, caller, prop);
  if (curve < Curve.BACK) return;
  const custom = options.easing as Easing;
  options.easing = (t: number) => clamp(curve === Curve.CUSTOM ? custom(t) : ease(curve, t));
}

/** Fades the alpha of an RGB tuple, which gains that channel when the tween starts. */
class Widening extends PartsMotion {
  protected override claim(): void {
    const { host, parent } = find_property(this.obj, this.key!, this.where);
    if (host.length === 3) parent!.host[parent!.key] = [...(host as unknown as number[]), 1];
    super.claim();
  }
}

function alpha(
  node: object,
  target: number | (() => number),
  duration: Duration,
  opts?: AlphaOptions | EasingOrName,
): Coroutine<boolean> {
  const caller = 'Tween.alpha';
  const { prop, options, where, value } = resolve(caller, node, opts, ALPHA_PROPS);
  const play = (path: string, to: unknown) => make_motion(caller, node, path, to, duration, options).as_coroutine();
  if (typeof target !== 'function') check_finite(target, 'the target', where);
  clamp_easing(options, caller, prop);
  if (is_list(value) && value.length === 4) return play(`${prop}.3`, target);
  if (is_object(value) && is_rgb(value)) {
    if (!('a' in value)) refuse(where, `${show(value)} has no alpha channel; name the opacity with attr`);
    // Those that are written through long names count alpha up to 255, as they do the rest.
    const range = channel_key(value, 'a') === 'a' ? 1 : 255;
    if (options.from !== undefined) options.from = (options.from as number) * range;
    return play(
      `${prop}.a`,
      converted(target, (end) => (end as number) * range),
    );
  }
  if (Array.isArray(value) && value.length === 3) {
    const checked = make_motion(caller, { alpha: 1 }, 'alpha', target, duration, options);
    const motion = new Widening(node, `${prop}.3`, checked.target, checked.duration, checked.options, undefined);
    motion.where = where;
    return motion.as_coroutine();
  }
  if (is_list(value)) expected(where, 'the colour', 'an array of 3 channels, or any list of 4', value);
  if (typeof value === 'string') {
    const with_alpha = (end: unknown): Colour => {
      const { host, key } = find_property(node, prop, where);
      const [r, g, b] = to_rgba(host[key], where);
      return in_form_of(value, [r, g, b, check_finite(end, 'alpha', where)]);
    };
    to_rgba(value, where);
    if (options.from !== undefined) options.from = with_alpha(options.from);
    options.lerp = lerp_colour;
    return play(prop, () => with_alpha(typeof target === 'function' ? target() : target));
  }
  if (typeof value === 'number' && /colou?r$|tint$/i.test(prop)) {
    refuse(where, `the packed colour ${value} has no alpha channel; name the opacity with attr`);
  }
  return play(prop, target);
}

function colour(
  node: object,
  target: AnyColour | (() => AnyColour),
  duration: Duration,
  opts?: ColourOptions | EasingOrName,
): Coroutine<boolean> {
  const { prop, options, where, value } = resolve('Tween.colour', node, opts, COLOUR_PROPS);
  const { space = 'rgb' } = options;
  if (space !== 'rgb' && space !== 'oklab') expected(where, 'space', "'rgb' or 'oklab'", space);
  const convert = (end: unknown): unknown => {
    if (value == null) return end;
    if (is_object(value) && !is_list(value)) {
      if (!is_object(end) || is_list(end)) expected(where, 'the target', "{ r, g, b } in the colour's own range", end);
      // OKLab needs every channel, and a colour that has no alpha has no use for one.
      const { r = value.r, g = value.g, b = value.b, a = value.a } = end;
      return space === 'rgb' && 'a' in value ? end : 'a' in value ? { r, g, b, a } : { r, g, b };
    }
    const rgba = to_rgba(end, where);
    return typeof end === typeof value && typeof end !== 'object' ? end : in_form_of(value as Colour, rgba);
  };
  if (typeof value === 'string') to_rgba(value, where);
  if (options.from !== undefined) options.from = convert(options.from);
  options.lerp ??= space === 'oklab' ? lerp_oklab : typeof value === 'string' ? lerp_colour : undefined;
  options.space = 'rgb';
  return make_motion('Tween.colour', node, prop, converted(target, convert), duration, options).as_coroutine();
}

/** Shorthands that find a node's alpha or colour, whatever its engine calls them and whatever their form. */
export const Tween = {
  /**
   * Fades a node: the first that it has of `modulate`, `alpha`, `opacity`, `colour` and `color`, or else `attr`. Of a
   * colour, only the alpha channel moves.
   * @example yield* Tween.alpha(title, 0, 0.5);
   */
  alpha,
  /**
   * Recolours a node: the first that it has of `modulate`, `colour`, `tint` and `color`, or else `attr`. The property
   * keeps its own form.
   * @example yield* Tween.colour(enemy, 0xff0000, 0.1, { repeat: 2, repeat_mode: 'yoyo' });
   */
  colour,
};
