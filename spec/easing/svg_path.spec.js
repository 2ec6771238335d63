import { cubic_bezier, curve } from 'cotween';
import { expect, it } from 'vitest';

it('a path of one cubic is the CSS curve with the same handles', () => {
  const [drawn, css] = [curve('M0,0 C0.25,0.1 0.25,1 1,1'), cubic_bezier(0.25, 0.1, 0.25, 1)];
  for (let t = 0; t < 1; t += 0.01) expect(Math.abs(drawn(t) - css(t))).toBeLessThan(1e-4);
  expect([-1, 0, 1, 2].map(drawn)).toEqual([0, 0, 1, 1]);
});

it('an upright line is a jump, even at either end', () => {
  expect([0, 0.25, 0.5, 0.75, 1].map(curve('M0,0 V0.25 H0.5 V0.5 H1 V1'))).toEqual([0, 0.25, 0.5, 0.5, 1]);
});

it('relative steps that add up to 1 are not taken for a drawing', () => {
  expect(curve(`m0,0${' .1,.1'.repeat(10)}`)(0.25)).toBeCloseTo(0.25, 9);
});

it.each([
  ['', 'must start with M'],
  ['0.25,0.1,0.25,1', 'must start with M'],
  ['M0,0', 'must have some width'],
  ['M0,0 V1', 'must have some width'],
  ['M0,0 C0.2,0 1,1', 'needs 6 finite numbers for each C'],
  ['M0,0 L1,1e999', 'needs 2 finite numbers for each L'],
  ['M0,0 A1,1 0 0 1 1,1', "has 'A'"],
  ['M0,0 L1,1 Z', "has 'Z'"],
  ['M0,0 L0.5,1 M0.5,0 L1,1', 'must be one stroke'],
])("refuses '%s'", (path, problem) => {
  expect(() => curve(path)).toThrow(`curve: the path '${path}' ${problem}`);
});
