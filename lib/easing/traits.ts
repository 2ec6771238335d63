import { check_function } from '../errors.js';
import type { Easing } from './curve.js';

const SAMPLES = 1000;
const NOISE = 1e-9;

/** Whether `holds` is true across 0 to 1. The samples sit between round numbers, where stepped curves jump. */
function everywhere(holds: (t: number) => boolean): boolean {
  for (let index = 0; index < SAMPLES; index++) if (!holds((index + 0.5) / SAMPLES)) return false;
  return true;
}

/** Whether a curve never turns back, judged from 1,000 samples. Back, elastic and bounce do turn back. */
export function is_monotonic(easing: Easing): boolean {
  check_function(easing, 'easing', 'is_monotonic');
  const half = 0.5 / SAMPLES;
  return everywhere((t) => easing(t - half) <= easing(t + half) + NOISE);
}

/** Whether a curve's second half is its first turned round, as with linear and every `in_out`. From 1,000 samples. */
export function is_symmetric(easing: Easing): boolean {
  check_function(easing, 'easing', 'is_symmetric');
  return everywhere((t) => Math.abs(easing(t) + easing(1 - t) - 1) < NOISE);
}
