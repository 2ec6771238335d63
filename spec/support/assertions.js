import { expect } from 'vitest';

/** For `toEqual`: matches `expected` with every number in it, however deep, right to `digits` decimal places. */
export function near(expected, digits = 7) {
  if (typeof expected === 'number') return expect.closeTo(expected, digits);
  if (Array.isArray(expected)) return expected.map((item) => near(item, digits));
  if (typeof expected !== 'object' || expected === null) return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, item]) => [key, near(item, digits)]));
}

/** The error that `action` throws. */
export function thrown_by(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return expect.unreachable('nothing was thrown');
}

/** For `expect_refusal`, where either class is a fair description of the mistake. */
export const TYPE_OR_RANGE = [TypeError, RangeError];

/** Asserts that `action` throws an error of the class, or one of the classes, whose message has all the words. */
export function expect_refusal(action, classes, words) {
  const error = thrown_by(action);
  expect([classes].flat(), String(error)).toContain(error.constructor);
  for (const word of words) expect(error.message).toContain(word);
}

/** The red, green, blue and alpha of an `rgb(...)` or `rgba(...)` string. */
export function css_channels(text) {
  expect(text).toMatch(/^rgba?\([\d.]+(, [\d.]+){2,3}\)$/);
  const [red, green, blue, alpha = 1] = text.match(/[\d.]+/g).map(Number);
  return [red, green, blue, alpha];
}
