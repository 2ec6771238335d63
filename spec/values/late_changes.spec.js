/** A tween is checked when it is made, and must still play what it finds when it starts. */
import { tween, tween_props } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers } from '../support/drivers.js';
import { strict_scheduler } from '../support/schedulers.js';

const material = (opacity) => ({ name: 'skin', opacity, shine: 0 });

describe.each(drivers)('a tween that starts after its object has changed, %s', (_, play) => {
  it.each([
    ['position', { x: 10 }, { position: { x: 0, y: 0 } }, { position: { x: 4, y: 7 } }, { position: { x: 7, y: 7 } }],
    ['skin.opacity', 10, { skin: material(0) }, { skin: material(4) }, { skin: material(7) }],
    ['skin', { opacity: 10 }, { skin: material(0) }, { skin: material(4) }, { skin: material(7) }],
    ['a.skin.opacity', 10, { a: { skin: material(0) } }, { a: { skin: material(4) } }, { a: { skin: material(7) } }],
    ['tint', 0xff0000, { tint: 0 }, { tint: 0x0000fe }, { tint: 0x80007f }],
  ])('moves the %s that it finds then', (prop, target, before, changes, halfway) => {
    const old = structuredClone(before);
    const node = { ...old };
    const move = tween(node, prop, target, 1);
    Object.assign(node, structuredClone(changes));
    play(move).tick(0.5);
    expect([node, old]).toEqual([halfway, before]);
  });

  it.each([
    ['a list that has grown', [1, 1], (value) => value.push(1), [0, 0, 0]],
    ['a list that has shrunk', [1, 1, 1], (value) => value.pop(), [0, 0]],
    ['an object with a new number', { idle: 1, run: 1 }, (value) => (value.jump = 1), { idle: 0, run: 0, jump: 0 }],
  ])('moves every channel of %s', (_, before, change, after) => {
    const node = { value: structuredClone(before) };
    const move = tween(node, 'value', 0, 1);
    change(node.value);
    play(move).tick(1);
    expect(node.value).toEqual(after);
  });

  it('adds a relative target once, to the value that it finds then', () => {
    const node = { x: 1, y: 2 };
    const move = tween_props(node, { x: 10, y: 10 }, 1, { relative: true });
    node.x = 5;
    play(move).tick(1);
    expect(node).toEqual({ x: 15, y: 12 });
  });

  it('spreads a number over a property that has become a vector', () => {
    const node = { alpha: 0, scale: 1 };
    const move = tween_props(node, { alpha: 1, scale: 3 }, 1);
    node.scale = { x: 1, y: 2 };
    play(move).tick(0.5);
    expect(node).toEqual({ alpha: 0.5, scale: { x: 2, y: 2.5 } });
  });

  it.each([NaN, null, 'wide'])('names a property that has become %s, and writes nothing', (value) => {
    const node = { x: 0, width: 0 };
    const move = tween_props(node, { x: 1, width: 1 }, 1);
    node.width = value;
    expect(() => play(move)).toThrow(/'width'/);
    expect(node).toEqual({ x: 0, width: value });
  });
});

it('is taken over through a mirrored x after the position has been replaced', () => {
  class Node {
    position = { x: 0, y: 0 };
    get x() {
      return this.position.x;
    }
    set x(x) {
      this.position.x = x;
    }
  }
  const node = new Node();
  const scheduler = strict_scheduler();
  const move = tween_props(node, { x: 100 }, 2);
  node.position = { x: 10, y: 10 };
  const task = scheduler.start(move);
  scheduler.start(tween(node, 'x', -50, 0.5));
  scheduler.tick(2);
  expect([node.x, task.result]).toEqual([-50, false]);
});

it('follows a function through a frame in which the game has written NaN', () => {
  const node = { x: 0, y: 0 };
  const scheduler = strict_scheduler();
  scheduler.start(tween_props(node, () => ({ x: 8, y: 8 }), 1));
  node.y = NaN;
  scheduler.tick(0.5);
  expect(node).toEqual({ x: 4, y: 4 });
});

it('gives up the properties of a long tween_props one by one', () => {
  const names = Array.from({ length: 40 }, (_, index) => `p${index}`);
  const all_at = (value) => Object.fromEntries(names.map((name) => [name, value]));
  const node = { ...all_at(0), tint: 0, last: 0 };
  const scheduler = strict_scheduler();
  const task = scheduler.start(tween_props(node, { ...all_at(8), tint: 0x0100fe, last: 2 }, 1));
  scheduler.tick(0.25);
  scheduler.start(tween(node, 'p17', 0, 0.5));
  scheduler.release(node, 'p0');
  scheduler.tick(0.25);
  expect(node).toEqual(near({ ...all_at(4), p0: 2, p17: 1, tint: 0x01007f, last: 1 }));
  scheduler.tick(0.5);
  expect([task.result, node]).toEqual([true, { ...all_at(8), p0: 2, p17: 0, tint: 0x0100fe, last: 2 }]);
});

describe('a tween that starts just after the game has swapped the vector that an older one is moving', () => {
  class Point {
    x = 8;
    y = 8;
  }

  it.each([
    ['a literal', () => ({ x: 8, y: 8 })],
    ['an instance', () => new Point()],
    ['a frozen literal', () => Object.freeze({ x: 8, y: 8 })],
  ])('takes over on %s', (_, make) => {
    const scheduler = strict_scheduler();
    const hero = { position: { x: 0, y: 0 } };
    const older = scheduler.start(tween(hero, 'position', { x: 100, y: 100 }, 1));
    scheduler.tick(0.25);
    hero.position = make();
    const newer = scheduler.start(tween(hero, 'position', { x: 0, y: 4 }, 1));
    scheduler.tick(0.5);
    expect({ ...hero.position }).toEqual({ x: 4, y: 6 });
    scheduler.tick(0.5);
    expect([older.result, newer.result]).toEqual([false, true]);
  });
});

it('a tween that has just lost a channel misses no frame when an additive tween brings it to a swapped vector', () => {
  const scheduler = strict_scheduler();
  const hero = { alpha: 1, position: { x: 0, y: 0 } };
  scheduler.start(tween(hero, 'position', { y: 8 }, 1, { additive: true }));
  scheduler.start(tween_props(hero, { alpha: 0, position: { x: 100, y: 100 } }, 1));
  scheduler.start(tween(hero, 'alpha', 1, 1, { delay: 0.375 }));
  scheduler.tick(0.25);
  hero.position = { x: 0, y: 0 };
  scheduler.tick(0.25);
  expect(hero.position.x).toBe(50);
});
