import {
  EASING_FUNCTIONS,
  ease_in_out_quad,
  ease_in_out_sine,
  ease_in_quad,
  ease_in_quint,
  ease_linear,
  ease_out_quad,
  easing_by_name,
  easing_name,
} from 'cotween';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

let warn;
beforeEach(() => {
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => warn.mockRestore());

describe('easing_by_name', () => {
  it.each([
    ['ease_out_quad', ease_out_quad],
    ['easeOutQuad', ease_out_quad],
    ['QuadOut', ease_out_quad],
    ['quad.out', ease_out_quad],
    ['out-quad', ease_out_quad],
    ['EASE OUT QUAD', ease_out_quad],
    ['sine.inOut', ease_in_out_sine],
    ['easeInOutSine', ease_in_out_sine],
    ['quintIn', ease_in_quint],
    ['linear', ease_linear],
    ['ease-in', ease_in_quad],
    ['ease-out', ease_out_quad],
    ['ease-in-out', ease_in_out_quad],
  ])('understands %s', (name, curve) => {
    expect(easing_by_name(name)).toBe(curve);
    expect(warn).not.toHaveBeenCalled();
  });

  it.each(['wobble', 'ease', 'in', 'ease-out-in', 'ease_out_in_quad', 'quad.outIn', 'constructor', '__proto__'])(
    'warns about %s and gives linear',
    (name) => {
      expect(easing_by_name(name)).toBe(ease_linear);
      expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(name));
    },
  );
});

describe('easing_name', () => {
  it('makes a round trip with easing_by_name for every built-in curve', () => {
    const names = Object.keys(EASING_FUNCTIONS);
    expect(names.map((name) => easing_name(easing_by_name(name)))).toEqual(names);
    expect(warn).not.toHaveBeenCalled();
  });

  it('falls back on the name of the function', () => {
    expect(
      easing_name(function ease_out_quad(t) {
        return t;
      }),
    ).toBe('ease_out_quad');
    expect(
      easing_name(function easeInCubic(t) {
        return t;
      }),
    ).toBe('ease_in_cubic');
    expect(warn).not.toHaveBeenCalled();
  });

  it('does not take a function called easeIn for the quadratic one', () => {
    const easeIn = (t) => t ** 5;
    expect(easing_name(easeIn)).toBe('ease_linear');
    expect(warn).toHaveBeenCalledOnce();
  });

  it('warns about an unknown function and gives linear', () => {
    expect(easing_name(Math.sqrt)).toBe('ease_linear');
    expect(warn).toHaveBeenCalledOnce();
  });
});
