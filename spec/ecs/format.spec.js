import { parse_tween, serialise_tween } from 'cotween/ecs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal } from '../support/assertions.js';

const LEAST = { target: 'hero', propertyKey: 'x', from: 0, to: 1, duration: 2 };
const DEFAULTS = { elapsed: 0, easing: 'linear', loop: false, playing: true };

/** Whatever the stored format allows: five fields that it needs, four that it may have, and no others. */
const float = fc.double({ noNaN: true, noDefaultInfinity: true });
const stored = fc.record(
  {
    target: fc.option(fc.string()),
    propertyKey: fc.oneof(fc.string(), fc.constant('__proto__.x')),
    from: float,
    to: float,
    duration: float,
    elapsed: float,
    easing: fc.constantFrom('linear', 'ease-in', 'ease-out', 'ease-in-out'),
    loop: fc.boolean(),
    playing: fc.boolean(),
  },
  { requiredKeys: Object.keys(LEAST) },
);

it('reads all that the format allows, and writes it back with the defaults', () => {
  const round_trip = (json) => {
    expect(parse_tween(json)).not.toBe(json);
    expect(serialise_tween(parse_tween(json))).toStrictEqual({ ...DEFAULTS, ...json });
    expect(serialise_tween(json)).toStrictEqual({ ...json });
  };
  fc.assert(fc.property(stored, round_trip), { seed: 5, numRuns: 300 });
});

describe('parse_tween', () => {
  it('keeps what goes beyond the format, in a form that JSON can hold', () => {
    const extras = { easing: 'back.out', repeat: Infinity, repeat_mode: 'yoyo' };
    expect(parse_tween({ ...LEAST, ...extras })).toEqual({ ...LEAST, ...DEFAULTS, ...extras, repeat: -1 });
  });

  it.each(Object.keys(LEAST))('names a missing %s', (name) => {
    expect_refusal(() => parse_tween({ ...LEAST, [name]: undefined }), TypeError, ['parse_tween', `${name} must be`]);
  });

  it.each([
    ['target', 7, 'string id'],
    ['propertyKey', 0, 'a string'],
    ['from', '1', 'finite number'],
    ['to', NaN, 'finite number'],
    ['elapsed', null, 'finite number'],
    ['easing', 'wobbly', 'ease-in-out'],
    ['easing', null, 'ease-in-out'],
    ['loop', 1, 'true or false'],
    ['playing', 'yes', 'true or false'],
    ['repeat', 1.5, 'whole number'],
    ['repeat', null, '-1'],
    ['repeat_mode', 'pingpong', 'yoyo'],
    ['property_key', 'x', 'did you mean propertyKey?'],
    ['on_complete', 'x', 'remove it'],
  ])('names the field and the fix for %s: %o', (name, value, fix) => {
    expect_refusal(() => parse_tween({ ...LEAST, [name]: value }), TYPE_OR_RANGE, [name, fix]);
  });

  it.each([null, [[]], 5, '{}'])('refuses %o for a component', (json) => {
    expect_refusal(() => parse_tween(json), TypeError, ['an object']);
  });
});

describe('serialise_tween', () => {
  it.each([
    [{ easing: 'ease_in_quad' }, { easing: 'ease-in' }],
    [{ easing: 'quad.out' }, { easing: 'ease-out' }],
    [{ easing: 'easeInOutQuad' }, { easing: 'ease-in-out' }],
    [{ easing: 'ease_linear' }, { easing: 'linear' }],
    [{ repeat: -1, repeat_mode: 'restart', loop: false }, { loop: true }],
    [{ repeat: 3, loop: true }, { loop: true }],
    [{ repeat: 1, repeat_mode: 'yoyo' }, {}],
  ])('writes %o as %o', (given, written) => {
    expect(serialise_tween({ ...LEAST, ...given })).toStrictEqual({ ...LEAST, ...written });
  });

  it.each([
    ['easing', { easing: 'ease_out_back' }],
    ['easing', { easing: 'ease_in_sine' }],
    ['repeat', { repeat: 3 }],
    ['repeat_mode', { loop: true, repeat_mode: 'yoyo' }],
    ['target', { target: 7 }],
    ['speed', { speed: 2 }],
  ])('says that the format cannot hold %s in %o', (name, given) => {
    expect_refusal(() => serialise_tween({ ...LEAST, ...given }), TYPE_OR_RANGE, ['serialise_tween', name]);
  });
});
