import { Curve, FAMILIES, ease, type Easing } from './curve.js';

export const curve_name = (curve: Curve): string =>
  curve ? `ease_${['in', 'out', 'in_out'][(curve & Curve.VARIANT) - 1]}_${FAMILIES[curve >> 2]}` : 'ease_linear';

function built_in(curve: Curve): Easing {
  const name = curve_name(curve);
  // The computed key gives the function its `name`.
  return Object.assign({ [name]: (t: number) => ease(curve, t) }[name], { cotween_curve: curve });
}

/** Constant speed. The default. */
export const ease_linear = /* @__PURE__ */ built_in(Curve.LINEAR);

/** Starts slowly, along a quarter of a sine wave, the gentlest curve. */
export const ease_in_sine = /* @__PURE__ */ built_in(Curve.SINE + Curve.IN);
/** Ends slowly, along a quarter of a sine wave, the gentlest curve. */
export const ease_out_sine = /* @__PURE__ */ built_in(Curve.SINE + Curve.OUT);
/** Starts and ends slowly, along a quarter of a sine wave, the gentlest curve. */
export const ease_in_out_sine = /* @__PURE__ */ built_in(Curve.SINE + Curve.IN_OUT);

/** Starts slowly, along the square of time. */
export const ease_in_quad = /* @__PURE__ */ built_in(Curve.QUAD + Curve.IN);
/** Ends slowly, along the square of time. */
export const ease_out_quad = /* @__PURE__ */ built_in(Curve.QUAD + Curve.OUT);
/** Starts and ends slowly, along the square of time. */
export const ease_in_out_quad = /* @__PURE__ */ built_in(Curve.QUAD + Curve.IN_OUT);

/** Starts slowly, along the cube of time. */
export const ease_in_cubic = /* @__PURE__ */ built_in(Curve.CUBIC + Curve.IN);
/** Ends slowly, along the cube of time. */
export const ease_out_cubic = /* @__PURE__ */ built_in(Curve.CUBIC + Curve.OUT);
/** Starts and ends slowly, along the cube of time. */
export const ease_in_out_cubic = /* @__PURE__ */ built_in(Curve.CUBIC + Curve.IN_OUT);

/** Starts slowly, along the fourth power of time. */
export const ease_in_quart = /* @__PURE__ */ built_in(Curve.QUART + Curve.IN);
/** Ends slowly, along the fourth power of time. */
export const ease_out_quart = /* @__PURE__ */ built_in(Curve.QUART + Curve.OUT);
/** Starts and ends slowly, along the fourth power of time. */
export const ease_in_out_quart = /* @__PURE__ */ built_in(Curve.QUART + Curve.IN_OUT);

/** Starts slowly, along the fifth power of time. */
export const ease_in_quint = /* @__PURE__ */ built_in(Curve.QUINT + Curve.IN);
/** Ends slowly, along the fifth power of time. */
export const ease_out_quint = /* @__PURE__ */ built_in(Curve.QUINT + Curve.OUT);
/** Starts and ends slowly, along the fifth power of time. */
export const ease_in_out_quint = /* @__PURE__ */ built_in(Curve.QUINT + Curve.IN_OUT);

/** Starts slowly, along an exponential, the sharpest curve. */
export const ease_in_expo = /* @__PURE__ */ built_in(Curve.EXPO + Curve.IN);
/** Ends slowly, along an exponential, the sharpest curve. */
export const ease_out_expo = /* @__PURE__ */ built_in(Curve.EXPO + Curve.OUT);
/** Starts and ends slowly, along an exponential, the sharpest curve. */
export const ease_in_out_expo = /* @__PURE__ */ built_in(Curve.EXPO + Curve.IN_OUT);

/** Starts slowly, along a quarter of a circle. */
export const ease_in_circ = /* @__PURE__ */ built_in(Curve.CIRC + Curve.IN);
/** Ends slowly, along a quarter of a circle. */
export const ease_out_circ = /* @__PURE__ */ built_in(Curve.CIRC + Curve.OUT);
/** Starts and ends slowly, along a quarter of a circle. */
export const ease_in_out_circ = /* @__PURE__ */ built_in(Curve.CIRC + Curve.IN_OUT);

/** Pulls back by 10% before it sets off. */
export const ease_in_back = /* @__PURE__ */ built_in(Curve.BACK + Curve.IN);
/** Overshoots by 10%, then settles. */
export const ease_out_back = /* @__PURE__ */ built_in(Curve.BACK + Curve.OUT);
/** Pulls back, then overshoots. */
export const ease_in_out_back = /* @__PURE__ */ built_in(Curve.BACK + Curve.IN_OUT);

/** Winds up with a growing wobble. */
export const ease_in_elastic = /* @__PURE__ */ built_in(Curve.ELASTIC + Curve.IN);
/** Overshoots by 37% and wobbles to rest. */
export const ease_out_elastic = /* @__PURE__ */ built_in(Curve.ELASTIC + Curve.OUT);
/** Wobbles at both ends. */
export const ease_in_out_elastic = /* @__PURE__ */ built_in(Curve.ELASTIC + Curve.IN_OUT);

/** Bounces on the start, then leaves. */
export const ease_in_bounce = /* @__PURE__ */ built_in(Curve.BOUNCE + Curve.IN);
/** Bounces to rest, like a dropped ball. */
export const ease_out_bounce = /* @__PURE__ */ built_in(Curve.BOUNCE + Curve.OUT);
/** Bounces at both ends. */
export const ease_in_out_bounce = /* @__PURE__ */ built_in(Curve.BOUNCE + Curve.IN_OUT);

/** The 31 built-in curves, by their canonical names. */
export const EASING_FUNCTIONS = /* @__PURE__ */ Object.freeze({
  ease_linear,
  ease_in_sine,
  ease_out_sine,
  ease_in_out_sine,
  ease_in_quad,
  ease_out_quad,
  ease_in_out_quad,
  ease_in_cubic,
  ease_out_cubic,
  ease_in_out_cubic,
  ease_in_quart,
  ease_out_quart,
  ease_in_out_quart,
  ease_in_quint,
  ease_out_quint,
  ease_in_out_quint,
  ease_in_expo,
  ease_out_expo,
  ease_in_out_expo,
  ease_in_circ,
  ease_out_circ,
  ease_in_out_circ,
  ease_in_back,
  ease_out_back,
  ease_in_out_back,
  ease_in_elastic,
  ease_out_elastic,
  ease_in_out_elastic,
  ease_in_bounce,
  ease_out_bounce,
  ease_in_out_bounce,
});
