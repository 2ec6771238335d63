import { follow, lerp, lerp_angle, lerp_degrees, lerp_round, spring, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { strict_scheduler } from '../support/schedulers.js';

/** Critically damped, at 10 radians a second. */
const PHYSICS = { stiffness: 100, damping: 20 };
const left_of = (offset, velocity, t) => (offset + (velocity + 10 * offset) * t) * Math.exp(-10 * t);
const velocity_of = (offset, velocity, t) => (velocity - 10 * (velocity + 10 * offset) * t) * Math.exp(-10 * t);

describe.each([
  ['lerp_degrees', lerp_degrees, 1],
  ['lerp_angle', lerp_angle, Math.PI / 180],
])('with %s', (_, lerp, degree) => {
  const opts = { ...PHYSICS, lerp };

  /** A ship at 350°, and a function that ticks and then gives its angle in degrees. */
  function set_up() {
    const [scheduler, ship] = [strict_scheduler(), { angle: 350 * degree }];
    return { scheduler, ship, after: (seconds) => (scheduler.tick(seconds), ship.angle / degree) };
  }

  it.each([
    [10, 370],
    [-700, 380],
    [-60, 300],
    [200, 200],
  ])('a spring to %i° swings towards %i°, and ends on the target itself, as a tween does', (target, nearest) => {
    const { scheduler, ship, after } = set_up();
    const twin = { ...ship };
    scheduler.start(spring(ship, 'angle', target * degree, opts));
    scheduler.start(tween(twin, 'angle', target * degree, 1, { lerp }));
    expect(after(0.1)).toEqual(near(nearest + left_of(350 - nearest, 0, 0.1)));
    scheduler.tick(5);
    expect([ship.angle, twin.angle]).toEqual([target * degree, target * degree]);
  });

  it.each([
    ['a spring with a function target', (ship, goal) => spring(ship, 'angle', goal, opts), false],
    ['follow', (ship, goal) => follow(ship, 'angle', goal, opts), false],
    ['a spring that takes over a spring', (ship, goal) => spring(ship, 'angle', goal(), opts), true],
    ['follow that takes over follow', (ship, goal) => follow(ship, 'angle', goal, opts), true],
  ])('%s turns the short way to a new target, and keeps its velocity', (_, make, restarts) => {
    const { scheduler, ship, after } = set_up();
    let heading = 30;
    const start = () => scheduler.start(make(ship, () => heading * degree));
    start();
    const [angle, velocity] = [390 + left_of(-40, 0, 0.1), velocity_of(-40, 0, 0.1)];
    expect(after(0.1)).toEqual(near(angle));
    heading = -50;
    if (restarts) start();
    expect(after(0.15)).toEqual(near(310 + left_of(angle - 310, velocity, 0.15), 4));
    scheduler.tick(5);
    expect(ship.angle).toBe(-50 * degree);
  });

  it("a spring keeps the velocity of a tween's short turn", () => {
    const { scheduler, ship, after } = set_up();
    scheduler.start(tween(ship, 'angle', 30 * degree, 1, { lerp }));
    scheduler.tick(0.5);
    scheduler.start(spring(ship, 'angle', 60 * degree, opts));
    expect(after(0.1)).toEqual(near(420 + left_of(-50, 40, 0.1), 4));
  });

  it('follow stays just behind a heading that wraps again and again', () => {
    const { scheduler, ship, after } = set_up();
    const twin = { angle: 350 };
    let heading = 350;
    scheduler.start(follow(ship, 'angle', () => (heading % 360) * degree, opts));
    scheduler.start(follow(twin, 'angle', () => heading, PHYSICS));
    for (let frame = 0; frame < 240; frame++) {
      heading += 5;
      expect(after(1 / 60)).toEqual(near(twin.angle));
    }
  });

  it('a spring with no bounce does not pass the nearest angle, however fast it sets off', () => {
    const { scheduler, ship, after } = set_up();
    scheduler.start(spring(ship, 'angle', 10 * degree, { duration: 1, velocity: 2000 * degree, lerp }));
    expect(after(0.01)).toEqual(near(370 - 20 * Math.exp(-1)));
  });

  it('a spring to the same direction has nowhere to go', () => {
    const { scheduler, ship } = set_up();
    const task = scheduler.start(spring(ship, 'angle', -10 * degree, opts));
    scheduler.tick(1 / 60);
    expect([task.state, ship.angle]).toEqual(['done', -10 * degree]);
  });

  it('each angle of a vector turns its own short way', () => {
    const [scheduler, ship] = [strict_scheduler(), { angles: { x: 350 * degree, y: 10 * degree } }];
    scheduler.start(spring(ship, 'angles', { x: 10 * degree, y: 350 * degree }, opts));
    scheduler.tick(0.1);
    const left = left_of(20, 0, 0.1);
    expect(ship.angles).toEqual(near({ x: (370 - left) * degree, y: (left - 10) * degree }));
  });
});

it.each([lerp, lerp_round, (from) => from, 'angle', null])('any other lerp is refused: %s', (other) => {
  for (const make of [spring, follow]) {
    const call = () => make({ x: 0 }, 'x', () => 1, { lerp: other });
    expect_refusal(call, TypeError, [make.name, 'lerp_angle or lerp_degrees']);
  }
});

it('a colour is refused', () => {
  expect_refusal(() => spring({ tint: 0xff0000 }, 'tint', 0x0000ff, { lerp: lerp_angle }), TypeError, ['no angle']);
});
