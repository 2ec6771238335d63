import { all, tween } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';
import { in_script } from '../support/scripts.js';

describe('a coroutine from a second copy of the package', () => {
  let other;
  beforeEach(async () => {
    vi.resetModules();
    other = await import('cotween');
  });

  describe.each([
    ['a tween', (node) => other.tween(node, 'x', 10, 1)],
    ['a wait', () => other.wait(1)],
    ['an all', (node) => other.all([other.tween(node, 'x', 10, 1)])],
  ])('such as %s', (_, make) => {
    it('is refused by start', () => {
      const scheduler = strict_scheduler();
      expect(() => scheduler.start(make({ x: 0 }))).toThrow('another copy');
      expect(scheduler.size).toBe(0);
    });

    it.each([
      ['a script', in_script],
      ['a branch', (coroutine) => all([coroutine])],
    ])('fails the task that yields it from %s', (_, wrap) => {
      const { scheduler, errors } = recording_scheduler();
      const node = { x: 0 };
      const task = scheduler.start(function* () {
        yield* wrap(make(node));
      });
      tick_times(scheduler, 4, 0.5);
      expect([task.state, errors.map(String), node.x]).toEqual([
        'failed',
        [expect.stringContaining('another copy')],
        0,
      ]);
    });
  });

  it('plays in a scheduler of its own copy, beside ours', () => {
    const node = { x: 0, y: 0 };
    const [ours, theirs] = [strict_scheduler(), new other.Scheduler()];
    ours.start(in_script(tween(node, 'x', 10, 1)));
    theirs.start(in_script(other.tween(node, 'y', 10, 1)));
    ours.tick(0.5);
    theirs.tick(0.25);
    expect(node).toEqual({ x: 5, y: 2.5 });
  });
});
