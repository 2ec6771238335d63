/** Cases that every engine has to pass. `make` returns a node at the origin, and `place_of` its derived [x, y]. */
import { follow_path, shake, spline_path, spring, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../../support/schedulers.js';
import { each_frame, expect_near, play } from './frames.js';

/** Each way to name a vector's x takes it over from each other way. */
export function takeover_cases({ make, place_of, prop = 'position' }) {
  const ways = {
    whole: (node, x, seconds) => tween(node, prop, { x }, seconds),
    path: (node, x, seconds) => tween(node, `${prop}.x`, x, seconds),
    vector: (node, x, seconds) => tween(node[prop], 'x', x, seconds),
  };
  const pairs = Object.keys(ways).flatMap((older) => Object.keys(ways).map((newer) => [older, newer]));

  describe('takeover', () => {
    it.each(pairs)('from %s to %s', (older, newer) => {
      const scheduler = strict_scheduler();
      const node = make();
      const loser = scheduler.start(ways[older](node, 40, 4));
      scheduler.tick(1);
      scheduler.start(ways[newer](node, 2, 1));
      each_frame(scheduler, (t) => expect_near(place_of(node), [10 - 8 * t, 0]));
      each_frame(scheduler, () => expect_near(place_of(node), [2, 0]));
      scheduler.tick(1);
      expect(loser.result).toBe(false);
    });

    it.each(Object.keys(ways))('of x by %s leaves y playing', (newer) => {
      const scheduler = strict_scheduler();
      const node = make();
      scheduler.start(tween(node, prop, { x: 40, y: 4 }, 4));
      scheduler.tick(1);
      scheduler.start(ways[newer](node, 2, 1));
      each_frame(scheduler, (t) => expect_near(place_of(node), [10 - 8 * t, 1 + t]));
      each_frame(scheduler, (t) => expect_near(place_of(node), [2, 2 + t]));
    });
  });
}

/** A dead node's tween goes silent, and a dead owner's task is cancelled. `read` must still work after `kill`. */
export function death_cases({ make, kill, move, read }) {
  describe('death in mid-tween', () => {
    it.each([
      ['silences a tween', false, { state: 'done', result: false }],
      ['cancels an owned task', true, { state: 'cancelled' }],
    ])('%s', (_, is_owner, { state, result }) => {
      const scheduler = strict_scheduler();
      const node = make();
      const task = scheduler.start(move(node), { owner: is_owner ? node : undefined });
      scheduler.tick(0.5);
      kill(node);
      const left = read(node);
      each_frame(scheduler, () => expect(read(node)).toEqual(left));
      expect([task.state, task.result]).toEqual([state, result]);
    });
  });
}

/** Springs, shakes and paths move a node just as they move plain data. */
export function motion_cases({ make, place_of }) {
  const path = spline_path([
    { x: 0, y: 0 },
    { x: 4, y: 9 },
    { x: 10, y: 5 },
  ]);
  const target = { x: 10, y: 5 };

  it.each([
    ['spring', (node) => [spring(node, 'position', target, { duration: 1, bounce: 0.4 })]],
    ['follow_path', (node) => [follow_path(node, 'position', path, 1)]],
    [
      'two shakes on a tween',
      (node) => [
        tween(node, 'position', target, 1),
        shake(node, 'position', { x: 3, y: 3 }, 0.9),
        shake(node.position, 'x', 2, 0.6, { seed: 1 }),
      ],
    ],
  ])('%s', (_, moves) => {
    const node = make();
    const twin = Object.freeze({ position: { x: 0, y: 0 } });
    let strayed = 0;
    play([...moves(node), ...moves(twin)], (t) => {
      expect_near(place_of(node), [twin.position.x, twin.position.y]);
      strayed = Math.max(strayed, Math.abs(twin.position.y - 5 * t));
    });
    expect(strayed).toBeGreaterThan(0.1);
    expect(place_of(node)).toEqual([10, 5]);
  });
}

/** Plays one second of `older`, which takes four, and then `newer`, which takes one. `read` must stay at `expected`. */
export function expect_newest_wins(older, newer, read, expected) {
  const scheduler = strict_scheduler();
  scheduler.start(older);
  scheduler.tick(1);
  const winner = scheduler.start(newer);
  scheduler.tick(1);
  for (let second = 0; second < 3; second++) each_frame(scheduler, () => expect_near(read(), expected));
  expect(winner.result).toBe(true);
}
