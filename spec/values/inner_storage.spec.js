import { tween, tween_value } from 'cotween';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';

class Cell {
  #number = 0;
  get number() {
    return this.#number;
  }
  set number(number) {
    this.#number = number;
  }
}

describe.each([
  ['an array', () => [0], (store) => [store, 0]],
  ['a typed array', () => new Float32Array(1), (store) => [store, 0]],
  ['a literal', () => ({ x: 0, dirty: false }), (store) => [store, 'x']],
  ['an array in a literal', () => ({ numbers: [0] }), (store) => [store.numbers, 0]],
  ['another vector', () => new Cell(), (store) => [store, 'number']],
])('a vector with no clone, that keeps its numbers in %s', (_, make_store, slot_of) => {
  class Vector {
    store = make_store();
    get x() {
      const [holder, key] = slot_of(this.store);
      return holder[key];
    }
    set x(x) {
      const [holder, key] = slot_of(this.store);
      holder[key] = x;
    }
  }
  const vector = (x) => Object.assign(new Vector(), { x });

  it('is not changed by being from', () => {
    const [scheduler, home, hero] = [strict_scheduler(), vector(2), { pos: null }];
    scheduler.start(tween(hero, 'pos', { x: 10 }, 1, { from: home }));
    scheduler.tick(0.5);
    expect([home.x, hero.pos.x]).toEqual([2, 6]);
  });

  it("is not changed by being tween_value's start, and nor are the values that were handed out", () => {
    const [scheduler, home] = [strict_scheduler(), vector(2)];
    let last;
    scheduler.start(tween_value(home, vector(10), 1, (value) => (last = value)));
    scheduler.tick(0.25);
    const kept = last;
    scheduler.tick(0.25);
    expect([home.x, kept.x, last.x]).toEqual([2, 4, 6]);
  });
});

it('a copy keeps its links to what is not its storage', () => {
  class Owner {
    name = 'hero';
  }
  class Linked extends Cell {
    owner = new Owner();
  }
  class Point {
    x = 0;
    palette = { name: 'day' };
  }
  const [scheduler, linked, point, hero] = [strict_scheduler(), new Linked(), new Point(), { one: null, two: null }];
  scheduler.start(tween(hero, 'one', { number: 1 }, 1, { from: linked }));
  scheduler.start(tween(hero, 'two', { x: 1 }, 1, { from: point }));
  scheduler.tick(1);
  expect(hero.one.owner).toBe(linked.owner);
  expect(hero.two.palette).toBe(point.palette);
});
