import { cell } from '../jit/cell.js';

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

export const enum Shape {
  /** Makes the back curves overshoot by 10%. */
  OVERSHOOT = 1.70158,
  /** The exponential families halve ten times over the curve: this is ln(2 ** 10). */
  DECAY = 6.931471805599453,
}

/**
 * The one definition of the 31 curves, for a `t` between 0 and 1. Each family is given by its `in` form; `out` turns that
 * round, and `in_out` joins the two. The build writes it out at each call, so it may use nothing from outside, and
 * the arguments must have these names.
 */
export function ease_inside(curve: Curve, t: number): number {
  if (curve === Curve.LINEAR) return t;
  const halves = (curve & Curve.VARIANT) === Curve.IN_OUT;
  // 1 where the curve is turned round. It is worked in without a branch, which rows at random times would mispredict.
  const turned = halves ? Math.floor(t + t) : (curve >> 1) & 1;
  let x = Math.abs(turned - t);
  if (halves) x += x;
  const family = curve & ~Curve.VARIANT;
  let y = x * x;
  if (family === Curve.CUBIC) y *= x;
  else if (family === Curve.QUART) y *= y;
  else if (family === Curve.QUINT) y *= y * x;
  else if (family === Curve.BACK) y *= x + (x - 1) * (halves ? Shape.OVERSHOOT * 1.525 : Shape.OVERSHOOT);
  else if (family === Curve.SINE) {
    // The Taylor series of 1 - cos(x * PI / 2), right to 1e-14. It takes a third of the time of `Math.cos`.
    const z = y * 2.467_401_100_272_339_5; // (PI / 2) ** 2
    const square = z * z;
    const low = 1 / 2 - z * (1 / 24) + square * (1 / 720 - z * (1 / 40320));
    const high = 1 / 3628800 - z * (1 / 479001600) + square * (1 / 87178291200 - z * (1 / 20922789888000));
    const fourth = square * square;
    y = z * (low + fourth * (high + fourth * (1 / 6402373705728000)));
  } else if (family === Curve.BOUNCE) {
    // The highest of four parabolic hops, counted from the end. With time in 2.75ths, all have the same shape.
    const first = (1 - x) * 2.75;
    const second = first - 1.5;
    const third = first - 2.25;
    const fourth = first - 2.625;
    y = Math.max(1 - first * first, 1 / 4 - second * second, 1 / 16 - third * third, 1 / 64 - fourth * fourth);
  } else if (family === Curve.CIRC) y = 1 - Math.sqrt(1 - y);
  else if (family !== Curve.QUAD) {
    y = Math.exp(Shape.DECAY * (x - 1));
    if (family === Curve.ELASTIC) y *= Math.cos(((x - 1) * 2 * Math.PI) / (halves ? 0.45 : 0.3));
  }
  // With whole numbers alone in the factor, V8 would turn `turned` into an integer and back, which is slow.
  return turned + (0.5 - turned) * (halves ? 1 : 2) * y;
}

/** A curve's height at any `t`. Both ends are exact. */
export function ease(curve: Curve, t: number): number {
  if (t <= 0 || t >= 1) return t <= 0 ? 0 : 1;
  cell.value = t;
  ease_cell(curve);
  return cell.value;
}

/** `ease_inside` for the number in `cell`. */
export function ease_cell(curve: Curve): void {
  const t = cell.value;
  const eased = ease_inside(curve, t);
  cell.value = eased;
}

export const clamp = (t: number): number => (t < 0 ? 0 : t > 1 ? 1 : t);

/** The built-in curve behind an easing function. */
export const curve_of = (easing: Easing): Curve => (easing as { cotween_curve?: Curve }).cotween_curve ?? Curve.CUSTOM;
