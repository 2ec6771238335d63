import { bezier_path, follow_path, spline_path } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { played, strict_scheduler } from '../support/schedulers.js';

const STEPS = 720;

const points = (size, ...numbers) => numbers.flatMap((_, at) => (at % size ? [] : [numbers.slice(at, at + size)]));
const curve = (count, point_at) => Array.from({ length: count + 1 }, (_, index) => point_at(index / count));

/** The local y and z axes of a quaternion. */
const up_of = ([x, y, z, w]) => [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)];
const front_of = ([x, y, z, w]) => [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)];

function degrees_between(one, other) {
  if (typeof one === 'number') return (Math.acos(Math.cos(one - other)) * 180) / Math.PI;
  const dot = one.reduce((sum, part, index) => sum + part * other[index], 0);
  return (Math.acos(Math.min(Math.abs(dot), 1)) * 360) / Math.PI;
}

/** The turn after each of the steps along a path, for some laps. */
function turns_along(path, turn, laps = 1) {
  const node = { at: path.point_at(0), turn };
  const scheduler = strict_scheduler();
  scheduler.start(follow_path(node, 'at', path, 1, { face: 'turn', repeat: laps }));
  return trace(scheduler, Array(STEPS * laps).fill(1 / STEPS), () => structuredClone(node.turn));
}

const sharpest = (turns) => Math.max(...turns.slice(1).map((turn, index) => degrees_between(turn, turns[index])));

describe('face on a degenerate path', () => {
  const ALMOST = 100 + 1e-13;

  it.each([
    ['a spline whose last point repeats but for rounding', spline_path(points(2, 0, 0, 100, 0, ALMOST, 1e-13))],
    [
      'one that has been through a Float32Array',
      spline_path(points(2, 0, 0.1, 100.1, 0.1, Math.fround(100.1), Math.fround(0.1))),
    ],
    [
      'one that repeats its first and a middle point',
      spline_path(points(2, 0, 0, 0, 1e-14, 50, 0, 50, -1e-14, 100, 0)),
    ],
    [
      'a Bézier whose last cubic is only rounding',
      bezier_path(points(2, 0, 0, 30, 0, 60, 0, 100, 0, 100, 1e-13, ALMOST, 2e-13, ALMOST, 3e-13)),
    ],
    [
      'a cubic whose handles both sit on its end',
      bezier_path(points(2, 0, 7.7, 100, 7.7, ALMOST, 7.7, 100, 7.7 + 1e-13)),
    ],
  ])('keeps its heading to the end of %s', (_name, path) => {
    expect(turns_along(path, 1)).toEqual(near(Array(STEPS).fill(0)));
  });

  it('still ends exactly on the last point', () => {
    expect(spline_path(points(2, 0, 0, 100, 0, ALMOST, 1e-13)).point_at(1)).toEqual([ALMOST, 1e-13]);
  });

  it('comes round smoothly on a closed circle whose last point is its first but for rounding', () => {
    const circle = curve(24, (share) => [Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share)]);
    const turns = turns_along(spline_path(circle, { closed: true }), 0, 2);
    expect([turns[STEPS - 1], sharpest(turns) < 1]).toEqual([near(Math.PI / 2), true]);
  });

  it.each([
    ['an angle on a path of no length', spline_path(points(2, 3, 4, 3, 4)), 1.25],
    ['an angle on a path that is only rounding', bezier_path(points(2, 0.3, 4, 0.1 + 0.2, 4)), 1.25],
    ['a quaternion on a path of no length', bezier_path(points(3, 3, 4, 5, 3, 4, 5)), [0, 0.6, 0, 0.8]],
    ['an angle on a path that goes straight up', bezier_path(points(3, 3, 0, 5, 3, 9, 5)), 1.25],
  ])('leaves alone %s', (_name, path, turn) => {
    const node = { at: path.point_at(0).fill(0), turn: structuredClone(turn) };
    const task = played(follow_path(node, 'at', path, 1, { face: 'turn' }), 1);
    expect([task.result, node]).toEqual([true, { at: path.point_at(1), turn }]);
  });

  it('keeps an angle through a climb at the end', () => {
    const path = bezier_path(points(3, 0, 0, 0, 10, 0, 0, 10, 10, 0));
    expect(turns_along(path, 0)).toEqual(near(Array(STEPS).fill(Math.PI / 2)));
  });
});

describe('face round a vertical loop', () => {
  /** It sets off along +z from the bottom, unless `from` turns it further round, and drifts along x. */
  const loop = (drift, turns = 1, from = 0) =>
    curve(48, (share) => {
      const angle = 2 * Math.PI * (from + turns * share);
      return [drift * share, 10 - 10 * Math.cos(angle), 10 * Math.sin(angle)];
    });

  it('pitches evenly all the way round, with its top towards the centre', () => {
    turns_along(spline_path(loop(0), { closed: true }), [0, 0, 0, 1]).forEach((turn, index) => {
      const angle = (2 * Math.PI * (index + 1)) / STEPS;
      expect(up_of(turn)).toEqual(near([0, Math.cos(angle), -Math.sin(angle)], 2));
    });
  });

  const PATHS = [
    ['a loop', spline_path(loop(0), { closed: true }), 2],
    ['a loop that starts on the vertical', spline_path(loop(0, 1, 0.25), { closed: true }), 2],
    [
      'a bent loop that starts on the vertical',
      spline_path(
        loop(0, 1, 0.25).map(([, y, z]) => [(y - 10) ** 2 / 30 + z / 9, y, z]),
        { closed: true },
      ),
      2,
    ],
    ['a loop that drifts a little to one side', spline_path(loop(0.5)), 1],
    ['a corkscrew', spline_path(loop(10)), 1],
    ['half a loop', spline_path(loop(0, 0.5)), 1],
    ['a launch', bezier_path(points(3, 0, 0, 0, 0, 10, 0, -6, 10, -8)), 1],
  ];

  it.each(PATHS)('turns a quaternion smoothly along %s, and points it the way that it goes', (_name, path, laps) => {
    const turns = turns_along(path, [0, 0, 0, 1], laps);
    expect(sharpest(turns)).toBeLessThan(2.5);
    for (const step of [90, 180, 360, 700])
      expect(front_of(turns[step - 1])).toEqual(near(path.direction_at(step / STEPS)));
  });

  it.each(PATHS)('turns an angle smoothly along %s', (_name, path, laps) => {
    // At its sharpest it makes a half turn in the 30° from the vertical, which is 3° a step.
    expect(sharpest(turns_along(path, 0, laps))).toBeLessThan(4);
  });

  it('turns a quaternion smoothly round a flat circle', () => {
    const path = spline_path(
      loop(0).map(([, y, z]) => [z, y]),
      { closed: true },
    );
    expect(sharpest(turns_along(path, [0, 0, 0, 1], 2))).toBeLessThan(1);
  });

  it.each([
    ['half a loop', spline_path(loop(0, 0.5))],
    ['a corkscrew', spline_path(loop(10))],
  ])('is upright again at the end of %s', (_name, path) => {
    expect(up_of(turns_along(path, [0, 0, 0, 1]).at(-1))[1]).toBeGreaterThan(0.99);
  });

  it('never rolls on a spiral stair', () => {
    const path = spline_path(curve(48, (share) => [Math.cos(12 * share), 24 * share, Math.sin(12 * share)]));
    // The y of the local x axis.
    const tilts = turns_along(path, [0, 0, 0, 1]).map(([x, y, z, w]) => 2 * (x * y + w * z));
    expect(tilts).toEqual(near(Array(STEPS).fill(0)));
  });

  it('gives one long tick what many short ones give', () => {
    const path = spline_path(loop(10));
    const node = { at: [0, 0, 0], turn: [0, 0, 0, 1] };
    played(follow_path(node, 'at', path, 1, { face: 'turn' }), 0.75);
    expect(node.turn).toEqual(near(turns_along(path, [0, 0, 0, 1])[0.75 * STEPS - 1]));
  });
});
