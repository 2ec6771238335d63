import { cell as shared_cell } from '../cell.js';

/** Maps progress from 0 to 1 onto eased progress, which may overshoot. */
export type Easing = (t: number) => number;

/** A built-in curve is a number, its family plus its variant, so that the hot loop can `switch` on it. */
export const enum Curve {
  LINEAR = 0,
  IN = 1,
  OUT = 2,
  IN_OUT = 3,
  VARIANT = IN | OUT,
  SINE = LINEAR,
  QUAD = 4,
  CUBIC = 8,
  QUART = 12,
  QUINT = 16,
  EXPO = 20,
  CIRC = 24,
  BACK = 28,
  ELASTIC = 32,
  BOUNCE = 36,
  /** Not built in: call the easing function. */
  CUSTOM = 40,
}

export const FAMILIES = [
  'sine',
  'quad',
  'cubic',
  'quart',
  'quint',
  'expo',
  'circ',
  'back',
  'elastic',
  'bounce',
] as const;

/** Makes the back curves overshoot by 10%. */
export const OVERSHOOT = 1.70158;

/** The exponential families halve ten times over the curve: this is ln(2 ** 10). */
export const DECAY = 6.931471805599453;

// V8 takes a constant for granted, but looks an import up again each time.
const cell = shared_cell;

/** The `in` form of the families that are not polynomials, on `cell`. */
function bend(family: Curve, halves: boolean): void {
  const x = cell.value;
  if (family === Curve.SINE) cell.value = 1 - Math.cos(x * (Math.PI / 2));
  else if (family === Curve.CIRC) cell.value = 1 - Math.sqrt(1 - x * x);
  else if (family === Curve.BOUNCE) {
    // Four parabolic hops, counted from the end. Time is in 2.75ths, which makes each `floor + (time - middle) ** 2`.
    const time = (1 - x) * 2.75;
    const offset = time - (time < 1 ? 0 : time < 2 ? 1.5 : time < 2.5 ? 2.25 : 2.625);
    cell.value = (time < 1 ? 1 : time < 2 ? 1 / 4 : time < 2.5 ? 1 / 16 : 1 / 64) - offset * offset;
  } else {
    const wobble = family === Curve.EXPO ? 1 : Math.cos(((x - 1) * 2 * Math.PI) / (halves ? 0.45 : 0.3));
    cell.value = Math.exp(DECAY * (x - 1)) * wobble;
  }
}

/**
 * The one definition of the 31 curves. Each family is given by its `in` form; `out` turns that round, and `in_out`
 * joins the two. It works on `cell`.
 */
export function ease_cell(curve: Curve): void {
  const t = cell.value;
  if (t <= 0 || t >= 1) return void (cell.value = t <= 0 ? 0 : 1);
  if (curve === Curve.LINEAR) return;
  const halves = (curve & Curve.VARIANT) === Curve.IN_OUT;
  const turned = halves ? t >= 0.5 : (curve & Curve.OUT) !== 0;
  let x = turned ? 1 - t : t;
  if (halves) x *= 2;
  const family = curve & ~Curve.VARIANT;
  let y = x * x;
  if (family === Curve.CUBIC) y *= x;
  else if (family === Curve.QUART) y *= y;
  else if (family === Curve.QUINT) y *= y * x;
  else if (family === Curve.BACK) y *= x + (x - 1) * (halves ? OVERSHOOT * 1.525 : OVERSHOOT);
  else if (family !== Curve.QUAD) {
    cell.value = x;
    bend(family, halves);
    y = cell.value;
  }
  if (halves) y *= 0.5;
  cell.value = turned ? 1 - y : y;
}

export function ease(curve: Curve, t: number): number {
  cell.value = t;
  ease_cell(curve);
  return cell.value;
}

export const clamp = (t: number): number => (t < 0 ? 0 : t > 1 ? 1 : t);

/** The built-in curve behind an easing function. */
export const curve_of = (easing: Easing): Curve => (easing as { cotween_curve?: Curve }).cotween_curve ?? Curve.CUSTOM;

const NAME = /^(?:ease)?(inout|in|out|)(.*?)(?:ease)?(inout|in|out|)$/;

/** The curve that a name stands for, whatever its case, separators and word order. */
export function curve_named(name: string): Curve | undefined {
  const [, before, family, after] = NAME.exec(name.toLowerCase().replace(/[\s._-]/g, '')) ?? [];
  const variant = ['', 'in', 'out', 'inout'].indexOf(before || after);
  if (family === 'linear' && !variant) return Curve.LINEAR;
  const index = (FAMILIES as readonly string[]).indexOf(family);
  return index < 0 || !variant || (before && after) ? undefined : index * 4 + variant;
}
