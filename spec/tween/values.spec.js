import { Tween, all, ease_out_back, slerp, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, css_channels, expect_refusal, near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

describe('vectors and arrays', () => {
  it('two gems that tween to each other swap exactly', () => {
    const scheduler = strict_scheduler();
    const [ruby, opal] = [{ position: { x: 0.1, y: 0.2 } }, { position: { x: 0.7, y: 0.9 } }];
    scheduler.start(all([tween(ruby, 'position', opal.position, 1), tween(opal, 'position', ruby.position, 1)]));
    tick_times(scheduler, 60, 1 / 60);
    expect([ruby.position, opal.position]).toEqual([
      { x: 0.7, y: 0.9 },
      { x: 0.1, y: 0.2 },
    ]);
  });

  it('arrays of different lengths are refused with both lengths', () => {
    const start = () => tween({ points: [0, 0] }, 'points', [0, 100, 200], 1).next();
    expect_refusal(start, TYPE_OR_RANGE, ['points']);
    expect(start).toThrow(/\b2\b.*\b3\b|\b3\b.*\b2\b/s);
  });

  it('two tweens that share a vector behind a setter both go on after an on_repeat', () => {
    let position = { x: 0, y: 0 };
    const node = Object.defineProperty({}, 'position', {
      get: () => position,
      set: (value) => {
        position = value;
      },
    });
    const scheduler = strict_scheduler();
    scheduler.start(tween(node, 'position.x', 8, 8));
    scheduler.start(tween(node, 'position.y', 4, 1, { repeat: 2, on_repeat: () => {} }));
    tick_times(scheduler, 6, 0.25);
    expect(position).toEqual({ x: 1.5, y: 2 });
  });
});

describe('colours', () => {
  it.each([
    ['an object', { r: 255, g: 0, b: 0 }, { r: 0, g: 0, b: 0 }, (colour) => colour.r],
    ['a packed number', 0xff0000, 0x000000, (colour) => colour >> 16],
    ['a tuple', [1, 0, 0], [0, 0, 0], (colour) => colour[0]],
  ])('an overshoot never takes red below 0 in %s', (_, colour, target, red) => {
    const scheduler = strict_scheduler();
    const sprite = { colour };
    scheduler.start(tween(sprite, 'colour', target, 1, ease_out_back));
    expect(Math.min(...trace(scheduler, Array(20).fill(0.05), () => red(sprite.colour)))).toBe(0);
  });

  it('a fade in from transparent does not pass through a darker colour', () => {
    const scheduler = strict_scheduler();
    const style = { color: 'transparent' };
    scheduler.start(Tween.colour(style, '#ccc', 1));
    scheduler.tick(0.5);
    expect(css_channels(style.color)).toEqual([204, 204, 204, 0.5]);
  });
});

describe('a quaternion', () => {
  function about_z(degrees) {
    const half = (degrees * Math.PI) / 360;
    return { x: 0, y: 0, z: Math.sin(half), w: Math.cos(half) };
  }

  // q and -q are the same rotation, so two unit quaternions agree when their dot product is 1 or -1.
  it.each([
    ['from 350° to 10° passes through 0°', 350, 10, 0],
    ['from q to -q does not move', 70, 430, 70],
  ])('%s, at unit length', (_, from, to, halfway) => {
    const scheduler = strict_scheduler();
    const mesh = { rotation: about_z(from) };
    scheduler.start(tween(mesh, 'rotation', about_z(to), 1, { lerp: slerp }));
    scheduler.tick(0.5);
    const { x, y, z, w } = mesh.rotation;
    const expected = about_z(halfway);
    expect([Math.hypot(x, y, z, w), Math.abs(z * expected.z + w * expected.w)]).toEqual(near([1, 1], 9));
  });
});
