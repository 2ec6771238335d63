import { tween, tween_props } from 'cotween';
import { describe, expect, it } from 'vitest';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';

it.each([
  ['accessor', 'path'],
  ['path', 'accessor'],
  ['accessor', 'vector'],
  ['vector', 'accessor'],
])('an accessor x and an unrelated position.x that start equal both finish: %s, then %s', (...order) => {
  class Slider {
    #x = 0;
    position = { x: 0, y: 0 };
    get x() {
      return this.#x;
    }
    set x(x) {
      this.#x = x;
    }
  }
  const slider = new Slider();
  const scheduler = strict_scheduler();
  const ways = {
    accessor: () => tween(slider, 'x', 10, 1),
    path: () => tween(slider, 'position.x', 20, 1),
    vector: () => tween(slider.position, 'x', 20, 1),
  };
  const tasks = order.map((way) => scheduler.start(ways[way]()));
  tick_times(scheduler, 60, 1 / 60);
  expect([slider.x, slider.position.x, ...tasks.map((task) => task.result)]).toEqual([10, 20, true, true]);
});

describe('a tween that loses its last channel', () => {
  it.each([
    ['a newer tween', (scheduler, hero) => scheduler.start(tween(hero, 'x', 0, 1))],
    ['release', (scheduler, hero) => scheduler.release(hero, 'x')],
  ])('to %s ends at once with false, if it is alone', (_, take) => {
    const hero = { x: 0 };
    const scheduler = strict_scheduler();
    const task = scheduler.start(tween(hero, 'x', 100, 4));
    scheduler.tick(1);
    take(scheduler, hero);
    scheduler.tick(0);
    expect([task.state, task.result, hero.x]).toEqual(['done', false, 25]);
  });

  it('plays on until it is the last', () => {
    const hero = { x: 0, y: 0 };
    const scheduler = strict_scheduler();
    const task = scheduler.start(tween_props(hero, { x: 8, y: 8 }, 4));
    scheduler.start(tween(hero, 'x', 1, 1));
    scheduler.tick(1);
    expect([task.state, hero.y]).toEqual(['running', 2]);
    scheduler.start(tween(hero, 'y', 1, 1));
    scheduler.tick(0);
    expect([task.state, task.result]).toEqual(['done', false]);
  });

  it('keeps the timing of a script around it', () => {
    const hero = { x: 0 };
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    scheduler.start(function* () {
      note(yield* tween(hero, 'x', 100, 4));
    });
    scheduler.tick(1);
    scheduler.start(tween(hero, 'x', 0, 1));
    tick_times(scheduler, 4, 1);
    expect(log).toEqual(['false@4']);
  });

  it('does not pile up when a new one starts on every frame', () => {
    const hero = { x: 0 };
    const scheduler = strict_scheduler();
    for (let frame = 0; frame < 30; frame++) {
      scheduler.start(tween(hero, 'x', frame, 1));
      scheduler.tick(1 / 60);
    }
    expect(scheduler.size).toBe(1);
  });
});
