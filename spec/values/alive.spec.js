import { is_alive, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';

const FLAGS = ['destroyed', 'isDestroyed', 'isDisposed', 'isKilled'];
const lowered = () => Object.fromEntries(FLAGS.map((flag) => [flag, false]));

describe.each(FLAGS)('%s among flags that are false', (flag) => {
  it.each([
    ['true', true, false],
    ['a method that returns true', () => true, false],
    ['a method that returns false', () => false, true],
  ])('counts when it is %s', (_, value, alive) => {
    expect(is_alive({ ...lowered(), [flag]: value })).toBe(alive);
  });

  it('stops a tween and an owned task', () => {
    const node = { x: 0, ...lowered() };
    const scheduler = strict_scheduler();
    const move = scheduler.start(tween(node, 'x', 8, 1));
    const owned = scheduler.start(tween({ x: 0 }, 'x', 8, 1), { owner: node });
    scheduler.tick(0.5);
    node[flag] = true;
    scheduler.tick(0.5);
    expect([node.x, move.result, owned.state]).toEqual([4, false, 'cancelled']);
  });
});

it("release frees only the named channel of a destroyed object that the scheduler's is_alive keeps", () => {
  const node = { destroyed: true, p: { x: 0, y: 0 } };
  const scheduler = strict_scheduler({ is_alive: () => true });
  scheduler.start(tween(node, 'p', { x: 8, y: 8 }, 1));
  scheduler.tick(0.5);
  scheduler.release(node, 'p.y');
  scheduler.tick(0.5);
  expect(node.p).toEqual({ x: 8, y: 4 });
});
