/** Ways to cut some seconds into ticks, as `(seconds) => ticks`. */

export const one_tick = (seconds) => [seconds];

/** Repeats a pattern of ticks. The last is whatever is left. */
export const in_slices = (pattern) => (seconds) => {
  const ticks = [];
  for (let left = seconds; left > 1e-12; left -= ticks.at(-1)) {
    ticks.push(Math.min(pattern[ticks.length % pattern.length], left));
  }
  return ticks;
};

export const at_rate = (hertz) => in_slices([1 / hertz]);

/** Ticks that end a fraction of a microsecond before or after the tenths, where most events are. */
export const near_misses = in_slices([0.1 - 4e-7, 0.1 + 8e-7, 0.1 - 4e-7]);
