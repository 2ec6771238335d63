import { Curve, clamp, ease, type Easing } from '../easing/curve.js';
import { check_finite, check_object, expected, label, refuse, show } from '../errors.js';
import type { Coroutine } from '../runtime/operation.js';
import { amended, read_options, type Duration } from '../timing/options.js';
import { is_alive } from '../values/alive.js';
import { in_form_of, lerp_colour, lerp_oklab, to_rgba, type Colour } from '../values/colour.js';
import { lerp } from '../values/lerp.js';
import { find_property } from '../values/property.js';
import { channel_key, is_list, is_object, is_plain, is_rgb, type Bag } from '../values/shape.js';
import { make_motion } from './make.js';
import { PartsMotion } from './parts_motion.js';
import type { Eased, TweenOptions } from './types.js';

/** A colour in any form: packed, CSS, a tuple, or an object with `r`, `g` and `b`. */
export type AnyColour = Colour | { readonly r?: number; readonly g?: number; readonly b?: number; readonly a?: number };

/** The options of `Tween.alpha`. */
export interface AlphaOptions extends TweenOptions<number> {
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

/** A fade that has something to see to when it starts, since the colour may have changed since it was made. */
class Fade extends PartsMotion {
  on_start!: (fade: Fade) => void;

  protected override claim(): void {
    this.on_start(this);
    super.claim();
  }
}

/** Gives an RGB tuple its alpha channel. */
function widen({ obj, key, where }: Fade): void {
  const { host, parent } = find_property(obj, key!, where);
  if (host.length === 3) parent!.host[parent!.key] = [...(host as unknown as number[]), 1];
}

/** Turns both alphas into the property's own CSS colour with that alpha. */
function fade_css(fade: Fade): void {
  const { obj, where, options, target } = fade;
  const { host, key } = find_property(obj, fade.key!, where);
  const [r, g, b] = to_rgba(host[key], where);
  const with_alpha = (alpha: unknown): Colour => in_form_of('', [r, g, b, check_finite(alpha, 'alpha', where)]);
  fade.target = converted(target, with_alpha);
  fade.options = amended(options, {
    lerp: lerp_colour,
    from: options.from === undefined ? undefined : with_alpha(options.from),
  });
}

const lerp_numerals = (from: string, to: string, t: number): string => String(lerp(from === '' ? 1 : +from, +to, t));

function alpha<E extends string = string>(
  node: object,
  target: number | (() => number),
  duration: Duration,
  opts?: Eased<AlphaOptions, E>,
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
  if (typeof value === 'string' && !Number.isNaN(+value)) {
    // A DOM style holds its opacity as text, and no text at all for 1.
    if (options.from !== undefined) options.from = String(check_finite(options.from, 'from', where));
    options.lerp = lerp_numerals;
    return play(prop, converted(target, String));
  }
  if (is_list(value) || typeof value === 'string') {
    if (is_list(value) && !Array.isArray(value))
      expected(where, 'a typed array', 'RGBA, since it cannot gain a channel', value);
    to_rgba(value, where);
    const checked = make_motion(caller, { alpha: 1 }, 'alpha', target, duration, options);
    const key = is_list(value) ? `${prop}.3` : prop;
    const fade = new Fade(node, key, checked.target, checked.duration, checked.options, undefined).named(where);
    fade.on_start = is_list(value) ? widen : fade_css;
    return fade.as_coroutine();
  }
  if (typeof value === 'number' && /colou?r$|tint$/i.test(prop)) {
    refuse(where, `the packed colour ${value} has no alpha channel; name the opacity with attr`);
  }
  return play(prop, target);
}

function colour<E extends string = string>(
  node: object,
  target: AnyColour | (() => AnyColour),
  duration: Duration,
  opts?: Eased<ColourOptions, E>,
): Coroutine<boolean> {
  const { prop, options, where, value } = resolve('Tween.colour', node, opts, COLOUR_PROPS);
  const { space = 'rgb' } = options;
  if (space !== 'rgb' && space !== 'oklab') expected(where, 'space', "'rgb' or 'oklab'", space);
  const convert = (end: unknown): unknown => {
    if (value == null) return end;
    if (is_object(value) && !is_list(value)) {
      if (!is_object(end) || is_list(end)) expected(where, 'the target', "{ r, g, b } in the colour's own range", end);
      // A colour that has no alpha has no use for one.
      return 'a' in value || !is_plain(end)
        ? end
        : Object.fromEntries(Object.entries(end).filter(([key]) => key !== 'a'));
    }
    const rgba = to_rgba(end, where);
    // By index, since a fade may give the tuple a fourth channel before this starts.
    if (is_list(value) && value.length === 3) return { 0: rgba[0], 1: rgba[1], 2: rgba[2] };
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
