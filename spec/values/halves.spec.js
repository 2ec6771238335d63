import { Tween, lerp_round, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

it.each([-1e-12, 0, 1e-12])('lerp_round rounds a half up, when the weight is out by %d', (noise) => {
  const t = 0.5 + noise;
  expect([lerp_round(0, 5, t), lerp_round(5, 0, t), lerp_round(0, -5, t)]).toEqual([3, 3, -2]);
  expect(lerp_round({ x: 0, y: 10_001 }, { x: 10_001, y: 0 }, t)).toEqual({ x: 5001, y: 5001 });
});

it('lerp_round rounds down what is really short of a half', () => {
  expect([lerp_round(0, 1, 0.4999), lerp_round(0, -1, 0.5001)]).toEqual([0, -1]);
});

describe.each([1, 3, 6, 7, 9, 30, 72])('half way through, after %i ticks', (ticks) => {
  it('a number, a packed colour and a CSS colour are rounded up', () => {
    const [scheduler, hero] = [strict_scheduler(), { up: 0, down: 5, tint: 0xff0000, fill: 'red' }];
    scheduler.start(tween(hero, 'up', 5, 0.6, { lerp: lerp_round }));
    scheduler.start(tween(hero, 'down', 0, 0.6, { lerp: lerp_round }));
    scheduler.start(tween(hero, 'tint', 0x0000ff, 0.6));
    scheduler.start(Tween.colour(hero, 'blue', 0.6, { attr: 'fill' }));
    tick_times(scheduler, ticks, 0.3 / ticks);
    expect(hero).toEqual({ up: 3, down: 3, tint: 0x800080, fill: 'rgb(128, 0, 128)' });
  });
});
