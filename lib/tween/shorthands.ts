import type { Channel } from '../animation/channel.js';
import { Curve, clamp, ease } from '../easing/curve.js';
import { check_finite, check_no_more, check_object, expected, label, refuse, show } from '../errors.js';
import { adapter_of } from '../property/adapter.js';
import {
  in_form_of,
  lerp_colour,
  lerp_oklab,
  range_of,
  to_rgba,
  to_rgba_for,
  type Colour,
} from '../property/colour.js';
import { lerp } from '../property/lerp.js';
import { is_readable } from '../property/parts.js';
import { find_property } from '../property/property.js';
import { is_list, is_literal, is_object, type Bag } from '../property/shape.js';
import { is_colour } from '../property/value.js';
import type { Coroutine } from '../scheduler/effect.js';
import { PlainTween } from '../speed/plain_tween.js';
import { amended, read_options, type Duration, type Options } from '../timing/options.js';
import { TweenAnimation } from './tween_animation.js';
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
  const { attr, ...options } = (
    typeof opts === 'object' ? check_object(opts, 'options', caller) : { easing: opts }
  ) as Bag;
  const alive = is_readable(node, attr as string | undefined);
  const prop = (attr ??
    (alive ? usual.find((name) => find_property(node, name, { where: caller }).value != null) : usual[0])) as
    | string
    | undefined;
  if (prop === undefined) refuse(caller, `${show(node)} has none of ${usual.join(', ')}; name the property with attr`);
  const where = label(caller, prop);
  return {
    prop,
    options,
    where,
    value: (alive ? find_property(node, prop, { where }).value : undefined) ?? options.from,
  };
}

/** Applies `convert` to a target, or to whatever a function target returns. */
const converted = (target: unknown, convert: (end: unknown) => unknown): unknown =>
  typeof target === 'function' ? () => convert((target as () => unknown)()) : convert(target);

/** Only an easing that overshoots needs wrapping, and a wrapped one leaves the fast path. */
function clamp_easing(options: Bag, caller: string, prop: string): void {
  const { curve, easing } = read_options({ easing: options.easing }, caller, prop);
  if (curve < Curve.BACK) return;
  options.easing = (t: number) => clamp(curve === Curve.CUSTOM ? easing!(t) : ease(curve, t));
}

/** Moves the alpha channel of a colour, which is written as the whole colour would be. */
class ChannelFade extends TweenAnimation {
  readonly is_whole = true;
}

/** Fades a colour that has no alpha channel to check the call against, so it is checked against a stand-in. */
class BlindFade extends ChannelFade {
  protected override get can_add(): boolean {
    return false;
  }

  override check(): void {
    const { length, options } = this;
    Object.assign(new TweenAnimation(this.name, { alpha: 1 }, 'alpha', this.target), { length, options }).check();
  }
}

/** Fades an RGB tuple, which gains its fourth channel when the fade starts. */
class TupleFade extends BlindFade {
  override plan_course(): Channel[] {
    const { owner, parent } = find_property(this.obj, this.prop!, this);
    if (owner.length === 3) parent!.host[parent!.key] = [...(owner as unknown as number[]), 1];
    return super.plan_course();
  }
}

/** Fades a CSS colour. Both alphas become the colour that the property holds when the fade starts, with that alpha. */
class CssFade extends BlindFade {
  private rgb = [0, 0, 0];

  private with_alpha(alpha: unknown): Colour {
    const [r, g, b] = this.rgb;
    return in_form_of('', [r, g, b, check_finite(alpha, 'alpha', this.where)]);
  }

  override plan_to(alpha: unknown, options: Options): Channel[] {
    const { from } = options;
    if (!this.is_ready) this.rgb = to_rgba(find_property(this.obj, this.prop!, this).value, this.where);
    const as_css = amended(options, { lerp: lerp_colour, from: from === undefined ? from : this.with_alpha(from) });
    return super.plan_to(
      converted(alpha, (end) => this.with_alpha(end)),
      as_css,
    );
  }
}

const lerp_numerals = (from: string, to: string, t: number): string => String(lerp(+from, +to, t));

function alpha<E extends string = string>(
  node: object,
  target: number | (() => number),
  duration: Duration,
  opts?: Eased<AlphaOptions, E>,
): Coroutine<boolean>;
function alpha(node: object, target: unknown, duration: Duration, opts?: unknown, extra?: unknown): Coroutine<boolean> {
  const caller = 'Tween.alpha';
  check_no_more(extra, caller);
  const stated = adapter_of(check_object(node, 'the node', caller)).rules.alpha;
  if (stated === false && (opts as AlphaOptions | undefined)?.attr === undefined) {
    refuse(
      caller,
      `a ${node.constructor.name} has no opacity; to move another property, use tween or name it with attr`,
    );
  }
  const { prop, options, where, value } = resolve(caller, node, opts, stated ? [stated] : ALPHA_PROPS);
  if (typeof target !== 'function') check_finite(target, 'the target', where);
  clamp_easing(options, caller, prop);

  /** Fades a channel that counts up to `range`. */
  function fade_channel(key: string, range: number): Coroutine<boolean> {
    if (options.from !== undefined) options.from = (options.from as number) * range;
    const end = converted(target, (opacity) => (opacity as number) * range);
    return new ChannelFade(caller, node, `${prop}.${key}`, end).animate(duration, options);
  }

  if (is_list(value) && value.length === 4) return fade_channel('3', range_of(value));
  if (is_object(value) && is_colour(value, adapter_of(value))) {
    if (!('a' in value)) refuse(where, `${show(value)} has no alpha channel; name the opacity with attr`);
    return fade_channel('a', adapter_of(value).value.alpha_range ?? 1);
  }
  if (typeof value === 'string' && !Number.isNaN(+value)) {
    // A DOM style holds its opacity as text, and no text at all if a stylesheet sets it.
    if (options.from !== undefined) options.from = String(check_finite(options.from, 'from', where));
    else if (!value.trim()) refuse(where, 'the inline opacity is empty, so the start value is not known; pass from');
    options.lerp = lerp_numerals;
    return new TweenAnimation(caller, node, prop, converted(target, String)).animate(duration, options);
  }
  if (is_list(value) || typeof value === 'string') {
    if (is_list(value) && !Array.isArray(value))
      expected(where, 'a typed array', 'RGBA, since it cannot gain a channel', value);
    to_rgba(value, where);
    const fade = is_list(value)
      ? new TupleFade(caller, node, `${prop}.3`, target)
      : new CssFade(caller, node, prop, target);
    return fade.animate(duration, options);
  }
  if (typeof value === 'number' && /colou?r$|tint$/i.test(prop)) {
    refuse(where, `the packed colour ${value} has no alpha channel; name the opacity with attr`);
  }
  return new PlainTween(caller, node, prop, target).animate(duration, options);
}

function colour<E extends string = string>(
  node: object,
  target: AnyColour | (() => AnyColour),
  duration: Duration,
  opts?: Eased<ColourOptions, E>,
): Coroutine<boolean>;
function colour(
  node: object,
  target: unknown,
  duration: Duration,
  opts?: unknown,
  extra?: unknown,
): Coroutine<boolean> {
  check_no_more(extra, 'Tween.colour');
  check_object(node, 'the node', 'Tween.colour');
  const { prop, options, where, value } = resolve('Tween.colour', node, opts, COLOUR_PROPS);
  const { space = 'rgb' } = options;
  if (space !== 'rgb' && space !== 'oklab') expected(where, 'space', "'rgb' or 'oklab'", space);
  const convert = (end: unknown): unknown => {
    if (value == null) return end;
    if (is_object(value) && !is_list(value)) {
      if (!is_object(end) || is_list(end)) expected(where, 'the target', "{ r, g, b } in the colour's own range", end);
      // A colour that has no alpha has no use for one.
      return 'a' in value || !is_literal(end)
        ? end
        : Object.fromEntries(Object.entries(end).filter(([key]) => key !== 'a'));
    }
    const rgba = to_rgba_for(value, end, where);
    // By index, since a fade may give the tuple a fourth channel before this starts.
    if (is_list(value) && value.length === 3) return Object.assign({}, in_form_of(value as Colour, rgba));
    return typeof end === typeof value && typeof end !== 'object' ? end : in_form_of(value as Colour, rgba);
  };
  if (typeof value === 'string') to_rgba(value, where);
  if (options.from !== undefined) options.from = convert(options.from);
  options.lerp ??= space === 'oklab' ? lerp_oklab : typeof value === 'string' ? lerp_colour : undefined;
  options.space = 'rgb';
  return new TweenAnimation('Tween.colour', node, prop, converted(target, convert)).animate(duration, options);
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
