import * as cotween from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';

const { EASING_FUNCTIONS, is_monotonic, is_symmetric, ...exported } = cotween;

const INPUTS = [0.05, 0.2, 0.4, 0.5, 0.65, 0.8, 0.95];

// Penner's equations at INPUTS, evaluated in Python with no code from the library.
const EXPECTED = {
  ease_linear: [0.05, 0.2, 0.4, 0.5, 0.65, 0.8, 0.95],
  ease_in_sine: [0.00308267, 0.04894348, 0.19098301, 0.29289322, 0.47750144, 0.69098301, 0.9215409],
  ease_out_sine: [0.0784591, 0.30901699, 0.58778525, 0.70710678, 0.85264016, 0.95105652, 0.99691733],
  ease_in_out_sine: [0.00615583, 0.0954915, 0.3454915, 0.5, 0.72699525, 0.9045085, 0.99384417],
  ease_in_quad: [0.0025, 0.04, 0.16, 0.25, 0.4225, 0.64, 0.9025],
  ease_out_quad: [0.0975, 0.36, 0.64, 0.75, 0.8775, 0.96, 0.9975],
  ease_in_out_quad: [0.005, 0.08, 0.32, 0.5, 0.755, 0.92, 0.995],
  ease_in_cubic: [0.000125, 0.008, 0.064, 0.125, 0.274625, 0.512, 0.857375],
  ease_out_cubic: [0.142625, 0.488, 0.784, 0.875, 0.957125, 0.992, 0.999875],
  ease_in_out_cubic: [0.0005, 0.032, 0.256, 0.5, 0.8285, 0.968, 0.9995],
  ease_in_quart: [0.00000625, 0.0016, 0.0256, 0.0625, 0.17850625, 0.4096, 0.81450625],
  ease_out_quart: [0.18549375, 0.5904, 0.8704, 0.9375, 0.98499375, 0.9984, 0.99999375],
  ease_in_out_quart: [0.00005, 0.0128, 0.2048, 0.5, 0.87995, 0.9872, 0.99995],
  ease_in_quint: [0.00000031, 0.00032, 0.01024, 0.03125, 0.11602906, 0.32768, 0.77378094],
  ease_out_quint: [0.22621906, 0.67232, 0.92224, 0.96875, 0.99474781, 0.99968, 0.99999969],
  ease_in_out_quint: [0.000005, 0.00512, 0.16384, 0.5, 0.915965, 0.99488, 0.999995],
  ease_in_expo: [0.00138107, 0.00390625, 0.015625, 0.03125, 0.08838835, 0.25, 0.70710678],
  ease_out_expo: [0.29289322, 0.75, 0.9375, 0.96875, 0.98895146, 0.99609375, 0.99861893],
  ease_in_out_expo: [0.00097656, 0.0078125, 0.125, 0.5, 0.9375, 0.9921875, 0.99902344],
  ease_in_circ: [0.00125078, 0.0202041, 0.08348486, 0.1339746, 0.24006579, 0.4, 0.6877501],
  ease_out_circ: [0.3122499, 0.6, 0.8, 0.8660254, 0.9367497, 0.9797959, 0.99874922],
  ease_in_out_circ: [0.00250628, 0.04174243, 0.2, 0.5, 0.85707142, 0.95825757, 0.99749372],
  ease_in_back: [-0.00391625, -0.04645056, -0.09935168, -0.0876975, 0.02300386, 0.29419776, 0.7805912],
  ease_out_back: [0.2194088, 0.70580224, 1.02902752, 1.0876975, 1.09261331, 1.04645056, 1.00391625],
  ease_in_out_back: [-0.01117709, -0.09255566, 0.08992579, 0.5, 1.01922585, 1.09255566, 1.01117709],
  ease_in_elastic: [0.00069053, -0.00195313, 0.015625, -0.015625, 0.04419417, -0.125, 0.35355339],
  ease_out_elastic: [0.64644661, 1.125, 1.03125, 1.015625, 0.99447573, 1.00195312, 0.99930947],
  ease_in_out_elastic: [0.00097656, -0.00390625, -0.11746158, 0.5, 1.03125, 1.00390625, 0.99902344],
  ease_in_bounce: [0.01546875, 0.06, 0.2275, 0.234375, 0.07359375, 0.6975, 0.98109375],
  ease_out_bounce: [0.01890625, 0.3025, 0.91, 0.765625, 0.83265625, 0.94, 0.98453125],
  ease_in_out_bounce: [0.0059375, 0.11375, 0.34875, 0.5, 0.8403125, 0.88625, 0.9940625],
};

describe.each(Object.entries(EXPECTED))('%s', (name, values) => {
  const curve = exported[name];

  it('follows the standard curve', () => {
    expect(INPUTS.map((t) => curve(t))).toEqual(near(values));
  });

  it('is exact at 0 and 1', () => {
    expect([curve(0), curve(1)]).toEqual([0, 1]);
  });

  it('clamps its input', () => {
    expect([-Infinity, -0.5, 1.5, Infinity].map((t) => curve(t))).toEqual([0, 0, 1, 1]);
  });

  it('is described as monotonic unless it overshoots or bounces', () => {
    expect(is_monotonic(curve)).toBe(!/back|elastic|bounce/.test(name));
  });

  it('is described as symmetric when both of its ends are eased alike', () => {
    expect(is_symmetric(curve)).toBe(/linear|in_out/.test(name));
  });
});

describe('the set of curves', () => {
  it('is listed by name in EASING_FUNCTIONS', () => {
    const names = Object.keys(EXPECTED);
    expect(names).toHaveLength(31);
    expect({ ...EASING_FUNCTIONS }).toEqual(Object.fromEntries(names.map((name) => [name, exported[name]])));
  });

  it.each([
    ['ease_out_elastic', 1.373],
    ['ease_out_back', 1.1],
  ])('has %s peak at %d', (name, peak) => {
    const samples = Array.from({ length: 2001 }, (_, index) => exported[name](index / 2000));
    expect(Math.max(...samples)).toBeCloseTo(peak, 3);
  });

  it('keeps the small step at the flat end of expo', () => {
    expect(exported.ease_in_expo(1e-9)).toBeCloseTo(1 / 1024, 7);
    expect(exported.ease_out_expo(1 - 1e-9)).toBeCloseTo(1 - 1 / 1024, 7);
  });
});
