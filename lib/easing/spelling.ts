import { Curve, FAMILIES, type Easing } from './curve.js';
import { back_out, elastic_out, mirrored, reversed } from './makers.js';
import { curve_name } from './standard.js';

/** What a name stands for: a built-in curve or, if the name has parameters, a function. */
export type NamedCurve = Curve | Easing;

const WORDS = /^(?:ease)?(inout|in|out|)(.*?)(?:ease)?(inout|in|out|)$/;
/** 'ease-in', 'ease-out' and 'ease-in-out' are the quadratic curves. */
export const NO_FAMILY = /^ease_?(in_?out|in|out)$/i;

/** Reading a name is slow and allocates, and a game uses few. */
const by_name = new Map<string, NamedCurve>();
const NAMES_KEPT = 256;

/** The curve that a name stands for, whatever its case, separators and word order. */
export function curve_named(name: string): NamedCurve | undefined {
  let curve = by_name.get(name);
  if (curve !== undefined) return curve;
  curve = read_name(name);
  if (curve !== undefined && by_name.size < NAMES_KEPT) by_name.set(name, curve);
  return curve;
}

function read_name(name: string): NamedCurve | undefined {
  const [, words = name, list] = /^([^(]*)\((.*)\)\s*$/.exec(name) ?? [];
  const squashed = words
    .toLowerCase()
    .replace(/[\s._-]/g, '')
    .replace('strong', 'quint')
    .replace(/^(ease)?none$|(linear|power0)(easenone$)?/, 'power0');
  const [, before, family, after] = WORDS.exec(NO_FAMILY.test(squashed) ? `${squashed}quad` : squashed) ?? [];
  if (before && after) return undefined;
  // As in GSAP, a family is `out` unless it says otherwise.
  const variant = ['', 'in', 'out', 'inout'].indexOf(before || after || 'out');
  // Power 1 to 4 are the families from quad to quint.
  const index = /^power[0-4]$/.test(family) ? +family[5] : (FAMILIES as readonly string[]).indexOf(family);
  if (list !== undefined) return with_parameters(index * 4, variant, list);
  if (family === 'power0') return Curve.LINEAR;
  return index < 0 ? undefined : index * 4 + variant;
}

/** GSAP's `back(overshoot)` or `elastic(amplitude, period)`. The function's `name` is its canonical name. */
function with_parameters(family: Curve, variant: Curve, list: string): Easing | undefined {
  // GSAP reads an empty list as 0, so `back.out()` has no overshoot.
  const numbers = list.split(',').map(Number);
  const [size, period = variant === Curve.IN_OUT ? 0.45 : 0.3] = numbers;
  // A wave cannot swing less than the distance to go, so a smaller amplitude slows it instead.
  const slowed = period / Math.min(size, 1);
  const is_back = family === Curve.BACK && numbers.length < 2;
  const is_elastic = family === Curve.ELASTIC && numbers.length < 3 && size > 0 && period > 0;
  if (!(is_back || is_elastic) || !Number.isFinite(is_back ? size : size + slowed)) return undefined;
  const out = is_back ? back_out(size) : elastic_out(Math.max(size, 1), slowed);
  const easing = variant === Curve.OUT ? out : variant === Curve.IN ? reversed(out) : mirrored(reversed(out));
  return Object.defineProperty(easing, 'name', { value: `${curve_name(family + variant)}(${numbers.join(', ')})` });
}
