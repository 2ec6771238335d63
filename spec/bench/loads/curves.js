// Reference easings, written apart from every engine's. Expo, elastic and in-out back are left out because the engines
// define them differently, and circ because its vertical end turns an engine's rounding of time into a wrong value.

export const BACK_OVERSHOOT = 1.70158;

function bounce_out(t) {
  const arc = (centre, floor) => 7.5625 * (t - centre / 2.75) ** 2 + floor;
  if (t < 1 / 2.75) return arc(0, 0);
  if (t < 2 / 2.75) return arc(1.5, 0.75);
  return t < 2.5 / 2.75 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
}

const EASE_IN = {
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  quad: (t) => t * t,
  cubic: (t) => t * t * t,
  quart: (t) => t * t * t * t,
  quint: (t) => t * t * t * t * t,
  back: (t) => t * t * ((BACK_OVERSHOOT + 1) * t - BACK_OVERSHOOT),
  bounce: (t) => 1 - bounce_out(1 - t),
};

const MODES = {
  in: (ease_in) => ease_in,
  out: (ease_in) => (t) => 1 - ease_in(1 - t),
  in_out: (ease_in) => (t) => (t < 0.5 ? ease_in(2 * t) / 2 : 1 - ease_in(2 - 2 * t) / 2),
};

/** Each driver finds its engine's own version of a curve from `family` and `mode`. */
export const CURVES = Object.entries(EASE_IN)
  .flatMap(([family, ease_in]) => Object.entries(MODES).map(([mode, shape]) => ({ family, mode, at: shape(ease_in) })))
  .filter(({ family, mode }) => family !== 'back' || mode !== 'in_out');

/** Easings that no engine has built in: each is handed the function itself. */
export const CUSTOM_CURVES = [
  (t) => (3 * t) / (1 + 2 * t),
  (t) => t / (4 - 3 * t),
  (t) => t * (1 + t * (1 - t)),
  (t) => (t * t) / (t * t + (1 - t) * (1 - t)),
].map((at) => ({ at }));
