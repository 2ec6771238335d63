/** A tween that reaches a PixiJS object through the game's own, when the former is destroyed. */
import './support/navigator.js';
import { Scheduler, Timeline, Tween, TweenChain, follow, shake, spring, tween, tween_props } from 'cotween';
import { Container } from 'pixi.js';
import { beforeEach, describe, expect, it, vi } from 'vitest';

let scheduler, errors, enemy, on_complete;

beforeEach(() => {
  errors = [];
  scheduler = new Scheduler({ on_error: (error) => errors.push(error) });
  enemy = { view: new Container(), health: 8 };
  on_complete = vi.fn();
});

describe.each([
  ['a path', () => tween(enemy, 'view.x', 8, 1, { on_complete })],
  ['a longer path', () => tween(enemy, 'view.scale.x', 8, 1, { on_complete })],
  ['a path to a vector', () => tween(enemy, 'view.position', { x: 8, y: 8 }, 1, { on_complete })],
  ['a path to a plain number', () => tween(enemy, 'view.alpha', 0, 1, { on_complete })],
  ['a delayed path', () => tween(enemy, 'view.x', 8, 1, { delay: 0.5, on_complete })],
  ['a nested target', () => tween_props(enemy, { view: { x: 8 } }, 1, { on_complete })],
  ['a nested plain number', () => tween_props(enemy, { view: { alpha: 0 } }, 1, { on_complete })],
  ['a path as a key', () => tween_props(enemy, { 'view.x': 8 }, 1, { on_complete })],
  ['Tween.alpha', () => Tween.alpha(enemy, 0, 1, { attr: 'view.alpha', on_complete })],
  ['a chain', () => new TweenChain(enemy, 'view.x').to(8, 0.5).to(0, 0.5).on_complete(on_complete).build()],
  ['a spring', () => spring(enemy, 'view.x', 8, { on_complete })],
  ['a follow', () => follow(enemy, 'view.x', () => 8)],
  ['a shake', () => shake(enemy, 'view.x', 8, 1)],
  ['a timeline', () => new Timeline().add(enemy, 'view.x', 8, 1).call(on_complete).play()],
])('%s', (_, make) => {
  it.each(['playing', 'not yet made'])('is silenced if the view is destroyed while it is %s', (when) => {
    let task;
    if (when === 'playing') task = scheduler.start(make());
    scheduler.tick(0.25);
    enemy.view.destroy();
    task ??= scheduler.start(make());
    scheduler.tick(0.1);
    scheduler.tick(2);
    expect([errors, task.result, on_complete.mock.calls]).toEqual([[], false, []]);
  });
});

it('an await of to gives false, and a release or a seek does not throw', async () => {
  const timeline = new Timeline().add(enemy, 'view.x', 8, 1).add(enemy, 'health', 0, 1, { at: 0 }).seek(0);
  const result = Promise.resolve(scheduler.to(enemy, { view: { x: 8 } }, 1));
  scheduler.tick(0.25);
  enemy.view.destroy();
  scheduler.release(enemy, 'view.x');
  timeline.seek(0.5);
  scheduler.tick(1);
  expect([await result, errors, enemy.health]).toEqual([false, [], 4]);
});

it('a delayed tween moves the view that has replaced a destroyed one', () => {
  scheduler.start(tween(enemy, 'view.x', 8, 1, { delay: 1 }));
  scheduler.tick(0.5);
  enemy.view.destroy();
  enemy.view = new Container();
  scheduler.tick(1);
  expect([errors, enemy.view.x]).toEqual([[], 4]);
});
