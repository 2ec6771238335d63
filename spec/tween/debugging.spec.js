/** What a game's programmer sees of a mistake. */
import { Timeline, Tween, TweenChain, keyframes, shake, spring, tween, tween_props } from 'cotween';
import { expect, it } from 'vitest';
import { thrown_by } from '../support/assertions.js';
import { recording_scheduler } from '../support/schedulers.js';

const hero = { x: 0, arm: { hand: { x: 0 } } };

it.each([
  ['tween', () => tween(hero, 'xx', 1, 1)],
  ['a nested target', () => tween_props(hero, { arm: { hand: { xx: { x: 1 } } } }, 1)],
  ['spring', () => spring(hero, 'xx', 1)],
  ['shake', () => shake(hero, 'xx', 1, 1)],
  ['keyframes', () => keyframes(hero, 'xx', [{ at: 1, value: 1 }], 1)],
  ['a chain', () => new TweenChain(hero, 'xx').to(1, 1).build()],
  ['a timeline', () => new Timeline().add(hero, 'xx', 1, 1).play()],
  ['Tween.alpha', () => Tween.alpha(hero, 1, 1)],
])("has the script's line in the stack of a wrong name given to %s, at the default depth", (_, make) => {
  const { scheduler, errors } = recording_scheduler();
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 10;
  scheduler.start(function* the_games_script() {
    yield* make();
  });
  const limit_after = Error.stackTraceLimit;
  Error.stackTraceLimit = limit;
  expect([errors[0].stack, limit_after]).toEqual([expect.stringMatching(/the_games_script.*debugging\.spec\.js/), 10]);
});

class Point {
  x = 0;
  y = 0;
}

class Actor {
  constructor(fields) {
    Object.assign(this, { _a: 0, _b: 0, _c: 0, _d: 0, _e: 0, _f: 0, _g: 0 }, fields);
  }

  get name() {
    throw new Error('A message must not run this');
  }
}

it.each([
  [{ x: 0, name: 'hero' }, '{ x, name } has no'],
  [new Point(), 'Point { x, y } has no'],
  [Object.assign(new Point(), { name: 'origin' }), "Point 'origin' has no"],
  [new Actor({ label: 'hero' }), "Actor 'hero' has no"],
  [new Actor(), 'Actor has no'],
  [Object.assign(Object.create(null), { x: 0 }), '{ x } has no'],
])('shows an object by its class and its label or name: %#', (obj, shown) => {
  expect(thrown_by(() => tween(obj, 'xx', 1, 1)).message).toContain(`: ${shown}`);
});
