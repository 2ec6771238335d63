import { curve, easing_by_name, tween } from 'cotween';
import fc from 'fast-check';
import { CustomEase } from 'gsap/CustomEase.js';
import { Linear, Power0, gsap } from 'gsap/gsap-core.js';
import { expect, it } from 'vitest';
import { gap } from './support/twins.js';

CustomEase.register(gsap);

const DIRECTIONS = ['', '.in', '.out', '.inOut'];

const powers = [0, 1, 2, 3, 4].flatMap((power) => [
  ...DIRECTIONS.map((direction) => `power${power}${direction}`),
  ...['In', 'Out', 'InOut'].map((direction) => `Power${power}.ease${direction}`),
]);
const with_parameters = DIRECTIONS.flatMap((direction) => [
  ...['1.7', '0', '-1', '.5', ' 4 ', '1e1'].map((list) => `back${direction}(${list})`),
  ...['1', '2', '0.5', '1,0.3', '1.5, 0.4', '0.4, 0.2', '1, 2'].map((list) => `elastic${direction}(${list})`),
]);

it.each(['none', ...powers, ...with_parameters, 'Back.easeOut(3)'])("%s is GSAP's curve", (name) => {
  expect(gap(easing_by_name(name), gsap.parseEase(name))).toBeLessThan(1e-12);
});

const others = ['Linear', 'Strong', 'Quad', 'Cubic', 'Quart', 'Quint', 'Sine', 'Circ', 'Bounce'].flatMap((family) => [
  ...DIRECTIONS.map((direction) => family.toLowerCase() + direction),
  ...['In', 'Out', 'InOut'].map((direction) => `${family}.ease${direction}`),
]);
const empty_lists = DIRECTIONS.map((direction) => `back${direction}()`);

it.each([...others, 'back', 'elastic', ...empty_lists])("%s is GSAP's curve too", (name) => {
  expect(gap(easing_by_name(name), gsap.parseEase(name))).toBeLessThan(1e-12);
});

it.each([
  ['Linear.easeNone', Linear.easeNone],
  ['Power0.easeNone', Power0.easeNone],
])("%s is GSAP's function of that name", (name, theirs) => {
  // An unknown name in a tween throws, where `easing_by_name` would give linear.
  const obj = { x: 0 };
  const moving = tween(obj, 'x', 1, 1, name);
  moving.next();
  moving.next(0.3);
  expect(obj.x).toBeCloseTo(theirs(0.3), 12);
});

/** GSAP reads a table of straight lines. By default this asks for enough of them that its own error is small. */
function custom_ease(path, precision = 500) {
  // GSAP looks for commands with a global regular expression, which goes on from its last match until it fails once.
  CustomEase.create('', '0,0,1,1');
  return CustomEase.create('', path, { precision });
}

it.each([
  ['one cubic', 'M0,0 C0.2,0 0.4,1 1,1'],
  ['a bounce, with commas alone', 'M0,0,C0.3,0,0.5,0.6,0.6,1,0.7,0.8,0.9,0.8,1,1'],
  ['an overshoot', 'M0,0 C0.1,-0.6 0.5,1.8 1,1'],
  ['a wiggle that ends at 0', 'M0,0 C0.1,1 0.3,1 0.5,0 0.7,-1 0.9,-1 1,0'],
  ['a start above 0', 'M0,0.5 C0.3,0.5 0.6,1 1,1'],
  ['lines', 'M0,0 L0.2,0.7 H0.6 L1,1'],
  ['lines with no command', 'M0,0 0.3,0.8 1,1'],
  ['a smooth cubic', 'M0,0 C0.1,0 0.3,0.2 0.4,0.5 S0.8,1 1,1'],
  ['quadratics', 'M0,0 Q0.25,0 0.5,0.5 T1,1'],
  ['relative commands, packed', 'M0 0c.1-.2.3.2.5.5s.2.4.25.4l.125.05.125.05'],
  ['exponents', 'M0,0 C2e-1,1e-8 4e-1,1 1,1'],
  ['a drawing', 'M0,500 C100,500 200,0 500,0'],
  ['a drawing away from the origin', 'M20,310 c40,0 90,-260 150,-250 s100,50 250,40'],
  ['a drawing that comes back', 'M0,100 C20,100 30,20 50,20 70,20 80,100 100,100'],
  ['a drawing whose anchors are level', 'M0,100 C30,0 70,0 100,100'],
  ['a drawing that goes down', 'M0,0 C50,0 100,80 200,80'],
  ['a drawing from right to left', 'M100,100 C60,100 40,0 0,0'],
])('curve follows a CustomEase: %s', (_, path) => {
  expect(gap(curve(path), custom_ease(path))).toBeLessThan(3e-4);
  expect(gap(curve(path), custom_ease(path, 1))).toBeLessThan(5e-3);
});

it.each([
  ['a handle past the end', 'M0,0 C0.2,0.5 0.6,0.6 0.9,0.7 1.03,0.8 1,1 1,1'],
  ['a loop back in time', 'M0,0 C1.2,0.2 -0.2,0.8 1,1'],
])('curve follows a CustomEase on either side of %s', (_, path) => {
  const times = [0.1, 0.2, 0.3, 0.4, 0.45, 0.6, 0.7, 0.8, 0.9, 0.95];
  expect(gap(curve(path), custom_ease(path, 1), times)).toBeLessThan(5e-3);
});

it('curve follows random CustomEases', () => {
  const height = fc.integer({ min: -50, max: 150 }).map((count) => count / 100);
  const handle = fc.integer({ min: 15, max: 50 }).map((count) => count / 100);
  const segments = fc.array(fc.tuple(handle, height, handle, height, height), { minLength: 1, maxLength: 5 });
  const property = fc.property(segments, (list) => {
    const cubics = list.map(([out, y1, back, y2, y], index) => {
      const x = (share) => (index + share) / list.length;
      return `${x(out)},${y1} ${x(1 - back)},${y2} ${x(1)},${y}`;
    });
    const path = `M0,0 C${cubics.join(' ')}`;
    expect(gap(curve(path), custom_ease(path))).toBeLessThan(5e-3);
  });
  fc.assert(property, { seed: 20, numRuns: 100 });
});
