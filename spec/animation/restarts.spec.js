/** Takeovers that come while time stands still, under a key, or after the game has put another object in a property. */
import { Scheduler, Timeline, keyframes, shake, tween } from 'cotween';
import { describe, expect, it } from 'vitest';

it.each([
  ['paused', { paused: true }, 1 / 60],
  ['at speed 0', { speed: 0 }, 1 / 60],
  ['ticked by 0', {}, 0],
])('with the root %s, ticks part a delayed fade-in from the fade-out that silences it', (_, settings, dt) => {
  const [scheduler, tooltip] = [Object.assign(new Scheduler(), settings), { alpha: 0 }];
  scheduler.to(tooltip, { alpha: 1 }, 0.2, { delay: 0.5 });
  for (let tick = 0; tick < 10; tick++) scheduler.tick(dt);
  scheduler.to(tooltip, { alpha: 0 }, 0.2);
  Object.assign(scheduler, { paused: false, speed: 1 }).tick(2);
  expect(tooltip.alpha).toBe(0);
});

describe('an additive hop that is restarted under its key at its peak', () => {
  const KEYS = [
    { at: 0.5, value: -20 },
    { at: 1, value: 0 },
  ];
  const HOPS = [
    ['a yoyo', (hero) => tween(hero, 'y', -20, 0.5, { additive: true, repeat: 2, repeat_mode: 'yoyo' })],
    ['keyframes', (hero) => keyframes(hero, 'y', KEYS, 1, { additive: true })],
  ];

  it.each(HOPS)('as %s lands where it began', (_, hop) => {
    const [scheduler, hero] = [new Scheduler(), { y: 100 }];
    for (let press = 0; press < 3; press++) {
      scheduler.start(hop(hero), { owner: hero, key: 'hop' });
      scheduler.tick(0.5);
      expect(hero.y).toBe(80);
    }
    scheduler.tick(0.5);
    expect(hero.y).toBe(100);
  });

  it.each(HOPS)("as %s leaves a walk's target, a shake and another hop alone", (_, hop) => {
    const [scheduler, hero] = [new Scheduler(), { y: 100 }];
    scheduler.start(tween(hero, 'y', 300, 2));
    scheduler.start(shake(hero, 'y', 5, 0.75));
    scheduler.start(hop(hero));
    for (let press = 0; press < 2; press++) {
      scheduler.start(hop(hero), { owner: hero, key: 'hop' });
      scheduler.tick(0.5);
    }
    expect(hero.y).toBeCloseTo(180, 9);
    scheduler.tick(1);
    expect(hero.y).toBeCloseTo(300, 9);
  });
});

it.each([
  ['a shake', (obj) => shake(obj, 'pos.x', 5, 1)],
  ['a tween of its other number', (obj) => tween(obj, 'pos.y', 5, 1)],
])("a tween takes a timeline's resting channel over after %s has followed a new vector", (_, make) => {
  const [scheduler, obj] = [new Scheduler(), { pos: { x: 0, y: 0 } }];
  scheduler.start(new Timeline().add(obj, 'pos', { x: 100 }, 1, { at: 2 }).play());
  scheduler.start(make(obj));
  scheduler.tick(0.1);
  obj.pos = { x: 10, y: 10 };
  scheduler.tick(0.1);
  scheduler.start(tween(obj, 'pos', { x: -50 }, 0.5));
  scheduler.tick(5);
  expect(obj.pos.x).toBe(-50);
});
