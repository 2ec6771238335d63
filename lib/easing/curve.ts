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

/** The exponential families halve ten times over the curve: this is ln(2 ** 10). */
export const DECAY = 6.931471805599453;

export const back_in = (t: number, overshoot: number): number => t * t * ((overshoot + 1) * t - overshoot);

/** Four parabolic hops. Time is in 2.75ths, which makes each hop `floor + (t - middle) ** 2`. */
function bounce_out(t: number): number {
  const time = t * 2.75;
  const offset = time - (time < 1 ? 0 : time < 2 ? 1.5 : time < 2.5 ? 2.25 : 2.625);
  return offset * offset + (time < 1 ? 0 : time < 2 ? 0.75 : time < 2.5 ? 0.9375 : 0.984375);
}

/**
 * The one definition of the 31 curves. Each family is given by its `in` form; `out` turns that round, and `in_out`
 * joins the two. It must stay small enough for V8 to inline, or every call boxes two numbers.
 */
export function ease(curve: Curve, t: number): number {
  if (t <= 0) return 0;
  if (t >= 1) return 1;
  const variant = curve & Curve.VARIANT;
  if (!variant) return t;
  const halves = variant === Curve.IN_OUT;
  const turned = halves ? t >= 0.5 : variant === Curve.OUT;
  const x = (turned ? 1 - t : t) * (halves ? 2 : 1);
  let y = x * x;
  switch (curve >> 2) {
    case 0:
      y = 1 - Math.cos(x * (Math.PI / 2));
      break;
    case 1:
      break;
    case 2:
      y *= x;
      break;
    case 3:
      y *= y;
      break;
    case 4:
      y *= y * x;
      break;
    case 5:
      y = Math.exp(DECAY * (x - 1));
      break;
    case 6:
      y = 1 - Math.sqrt(1 - y);
      break;
    case 7:
      y = back_in(x, halves ? 1.70158 * 1.525 : 1.70158);
      break;
    case 8:
      y = Math.exp(DECAY * (x - 1)) * Math.cos(((x - 1) * 2 * Math.PI) / (halves ? 0.45 : 0.3));
      break;
    default:
      y = 1 - bounce_out(1 - x);
  }
  if (halves) y /= 2;
  return turned ? 1 - y : y;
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
