/** CSS colours and OKLab. Nothing that `tween` imports comes here, so only those who use them bundle the library. */
import { convertLrgbToRgb, convertOklabToRgb, convertRgbToLrgb, convertRgbToOklab } from 'culori/fn';
import { clamp } from '../easing/curve.js';
import { expected } from '../errors.js';
import { adapter_of } from './adapter.js';
import { parse_css } from './css.js';
import { lerp, round_half_up } from './lerp.js';
import { is_packed_colour } from './mix.js';
import { has_rgb, is_list, is_object, type Bag } from './shape.js';
import { copy_of } from './value.js';

/** Red, green, blue and alpha, each from 0 to 1. */
export type Rgba = [number, number, number, number];

/** A colour in any form that says its own range: packed `0xRRGGBB`, a CSS string, or a tuple from 0 to 1. */
export type Colour = number | string | ArrayLike<number>;

/** What a tuple counts to. An array of bytes could hold nothing between 0 and 1. */
export const range_of = (tuple: unknown): number =>
  tuple instanceof Uint8ClampedArray || tuple instanceof Uint8Array ? 255 : 1;

export function to_rgba(colour: unknown, where: string): Rgba {
  if (typeof colour === 'string') return parse_css(colour, where);
  if (typeof colour === 'number' && is_packed_colour(colour)) {
    return [(colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255, 1];
  }
  const tuple = is_list(colour) ? Array.from(colour, (channel) => (channel as number) / range_of(colour)) : [];
  if ((tuple.length === 3 || tuple.length === 4) && tuple.every(Number.isFinite))
    return [...tuple, 1].slice(0, 4) as Rgba;
  expected(where, 'the colour', '0xRRGGBB, a CSS string, or a tuple of 3 or 4 channels from 0 to 1', colour);
}

/** As `to_rgba`, for a colour that is to take the form of `sample`. Only a tuple from 0 to 1 can be brighter than white. */
export function to_rgba_for(sample: unknown, colour: unknown, where: string): Rgba {
  const rgba = to_rgba(colour, where);
  if ((is_list(sample) && range_of(sample) === 1) || Math.max(...rgba) <= 1) return rgba;
  expected(where, "a tuple's channels", 'from 0 to 1, so divide them by 255', Math.max(...rgba));
}

/** A colour in the same form as `sample`. */
export function in_form_of(sample: Colour, rgba: Rgba): Colour {
  if (typeof sample === 'object') return rgba.slice(0, sample.length).map((channel) => channel * range_of(sample));
  const [r, g, b] = rgba.map((channel) => round_half_up(clamp(channel) * 255));
  if (typeof sample === 'number') return (r << 16) | (g << 8) | b;
  return rgba[3] < 1 ? `rgba(${r}, ${g}, ${b}, ${+rgba[3].toFixed(4)})` : `rgb(${r}, ${g}, ${b})`;
}

/** Mixes channels one by one. With `premultiplied`, as in CSS, a colour counts for as much as it shows. */
function mix(from: Rgba, to: Rgba, t: number, premultiplied: boolean): Rgba {
  const alpha = lerp(from[3], to[3], t);
  const share = premultiplied && alpha ? (to[3] * t) / alpha : t;
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share), alpha];
}

function mix_oklab(from: Rgba, to: Rgba, t: number, premultiplied: boolean): Rgba {
  const [start, end] = [from, to].map(([r, g, b, alpha]): Rgba => {
    const lab = convertRgbToOklab({ r, g, b });
    return [lab.l, lab.a, lab.b, alpha];
  });
  const [l, a, b, alpha] = mix(start, end, t, premultiplied);
  const rgb = convertOklabToRgb({ l, a, b });
  // A mix can leave the gamut. Ends brighter than white are let through.
  const most = Math.max(1, ...from, ...to);
  return [...[rgb.r, rgb.g, rgb.b].map((channel) => most * clamp(channel / most)), alpha] as Rgba;
}

/** A colour object whose adapter does not give its range counts to 255 if either end has a channel of 2 or more. */
function mix_objects(from: Bag, to: Bag, t: number, mixer: typeof mix): Bag {
  const channels = ({ r, g, b }: Bag) => ({ r, g, b }) as { r: number; g: number; b: number };
  const { linear: is_linear, range: stated, setters } = adapter_of(from).value;
  const range = stated ?? ([from, to].some((end) => Math.max(...Object.values(channels(end))) >= 2) ? 255 : 1);
  const [start, end] = [from, to].map((colour) => {
    const { r, g, b } = is_linear ? convertLrgbToRgb(channels(colour)) : channels(colour);
    return [r / range, g / range, b / range, 1] as Rgba;
  });
  const [r, g, b] = mixer(start, end, t, false).map((channel) => channel * range);
  const mixed = is_linear ? convertRgbToLrgb({ r, g, b }) : { r, g, b };
  const result = copy_of(from);
  for (const key of ['r', 'g', 'b'] as const) result[setters?.[key] ?? key] = mixed[key];
  if (typeof from.a === 'number') result[setters?.a ?? 'a'] = lerp(from.a, (to.a ?? from.a) as number, t);
  return result;
}

function mix_colours<C>(from: C, to: C, t: number, mixer: typeof mix, where: string): C {
  if (is_object(from) && has_rgb(from) && is_object(to) && has_rgb(to))
    return mix_objects(from, to, clamp(t), mixer) as C;
  const mixed = mixer(to_rgba(from, where), to_rgba_for(from, to, where), clamp(t), typeof from === 'string');
  return in_form_of(from as Colour, mixed) as C;
}

/**
 * Mixes two colours channel by channel, and returns the form of `from`. It brings CSS strings to any tween or track.
 * @example tween_value('red', 'transparent', 1, (css) => (ctx.fillStyle = css), { lerp: lerp_colour })
 */
export const lerp_colour = <C>(from: C, to: C, t: number): C => mix_colours(from, to, t, mix, 'lerp_colour');

/**
 * Mixes two colours in OKLab, where the steps look even, and returns the form of `from`.
 * @example new Track(0xff0000, 0x0000ff, 1, { lerp: lerp_oklab })
 */
export const lerp_oklab = <C>(from: C, to: C, t: number): C => mix_colours(from, to, t, mix_oklab, 'lerp_oklab');
