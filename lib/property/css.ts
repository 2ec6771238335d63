/**
 * Reads CSS colours. culori's own `parse` goes by a registry of colour spaces that is shared with the rest of the app, so
 * only its tables and conversions are used here.
 */
import { convertHslToRgb, convertHwbToRgb, convertOklabToRgb, parseHex, parseNamed, type Rgb } from 'culori/fn';
import { clamp } from '../easing/curve.js';
import { expected } from '../errors.js';
import type { Rgba } from './colour.js';

const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(%|deg|grad|rad|turn|)$/;
const DEGREES: Record<string, number | undefined> = { '': 1, deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 };
/** In place of what 100% stands for, for an argument that is an angle. */
const HUE = 0;

type Space = [hundreds: number[], to_rgb: (first: number, second: number, third: number) => Omit<Rgb, 'mode'>];

const SPACES: Record<string, Space | undefined> = {
  rgb: [[255, 255, 255], (r, g, b) => ({ r: r / 255, g: g / 255, b: b / 255 })],
  srgb: [[1, 1, 1], (r, g, b) => ({ r, g, b })],
  hsl: [[HUE, 100, 100], (h, s, l) => convertHslToRgb({ h, s: clamp(s / 100), l: clamp(l / 100) })],
  hwb: [[HUE, 100, 100], (h, w, b) => convertHwbToRgb({ h, w: w / 100, b: b / 100 })],
  oklab: [[1, 0.4, 0.4], (l, a, b) => convertOklabToRgb({ l: clamp(l), a, b })],
  oklch: [
    [1, 0.4, HUE],
    (l, c, h) =>
      convertOklabToRgb({ l: clamp(l), a: c * Math.cos((h * Math.PI) / 180), b: c * Math.sin((h * Math.PI) / 180) }),
  ],
};

/** NaN if the text is not a number in a unit that the argument takes. */
function read_argument(text: string, hundred: number): number {
  if (text === 'none') return 0;
  const [, digits, unit] = NUMBER.exec(text) ?? [];
  if (hundred === HUE) return +digits * (DEGREES[unit] ?? NaN);
  return unit === '%' ? (+digits * hundred) / 100 : unit === '' ? +digits : NaN;
}

function read_colour(css: string): Omit<Rgb, 'mode'> | undefined {
  if (css === 'transparent') return { r: 0, g: 0, b: 0, alpha: 0 };
  const [, name, inside] =
    /^(s?rgb|hsl|hwb|oklab|oklch)a?\(([^()]*)\)$/.exec(css.replace(/^color\(\s*srgb\s/, 'srgb(')) ?? [];
  if (!name) return (parseNamed(css as never) ?? parseHex(css)) as Rgb | undefined;
  const [hundreds, to_rgb] = SPACES[name]!;
  const numbers = inside
    .split(/[\s,/]+/)
    .filter(Boolean)
    .map((text, index) => read_argument(text, hundreds[index] ?? 1));
  if (numbers.length < 3 || numbers.length > 4 || !numbers.every(Number.isFinite)) return undefined;
  return { ...to_rgb(numbers[0], numbers[1], numbers[2]), alpha: numbers[3] };
}

/** A tween mixes the same two strings on every tick. */
const parsed = new Map<string, Rgba>();
const MOST_PARSED = 1024;

export function parse_css(css: string, where: string): Rgba {
  let rgba = parsed.get(css);
  if (rgba) return rgba;
  const colour = read_colour(css.trim().toLowerCase());
  if (!colour) expected(where, 'the colour', 'a CSS name, hex, rgb(), hsl(), hwb(), oklab() or oklch()', css);
  rgba = [colour.r, colour.g, colour.b, colour.alpha ?? 1].map(clamp) as Rgba;
  if (parsed.size === MOST_PARSED) parsed.clear();
  parsed.set(css, rgba);
  return rgba;
}
