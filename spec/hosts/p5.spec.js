import './support/navigator.js';
import { Track, lerp_round, tween, tween_value } from 'cotween';
import p5 from 'p5/node';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { expect_near, play } from './support/frames.js';

const { Vector } = p5;
let complain;

beforeEach(() => void (complain = vi.spyOn(Vector.prototype, '_friendlyError')));
afterEach(() => {
  expect(complain).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});

it('a vector is moved in place', () => {
  const pos = new Vector(1, 2, 3);
  play(tween({ pos }, 'pos', new Vector(9, 6, 3), 1), (t) => expect_near(pos.values, [1 + 8 * t, 2 + 4 * t, 3]));
});

it('from is left as it was', () => {
  const [home, hero] = [new Vector(1, 2), { pos: null }];
  play(tween(hero, 'pos', new Vector(9, 6), 1, { from: home }), (t) =>
    expect_near(hero.pos.values, [1 + 8 * t, 2 + 4 * t]),
  );
  expect(home.values).toEqual([1, 2]);
});

it("tween_value's start is left as it was, and each value may be kept", () => {
  const [home, seen] = [new Vector(1, 2), []];
  const kept = [];
  play(
    tween_value(home, new Vector(9, 10), 1, (value) => seen.push(value)),
    () => kept.push(seen.at(-1)),
  );
  expect(kept.map(({ values }) => values)).toEqual([2, 3, 4, 5, 6, 7, 8, 9].map((x) => [x, x + 1]));
  expect(home.values).toEqual([1, 2]);
});

it('a track and lerp_round leave their ends as they were', () => {
  const [from, to] = [new Vector(1, 2), new Vector(9, 6)];
  const track = new Track(from, to, 1);
  track.seek(0.5);
  expect(track.value.values).toEqual([5, 4]);
  expect(lerp_round(from, to, 0.3).values).toEqual([3, 3]);
  expect([...from.values, ...to.values]).toEqual([1, 2, 9, 6]);
});
