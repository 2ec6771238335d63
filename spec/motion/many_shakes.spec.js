/** Nothing here is timed: at this size, work for each pair of shakes would take minutes. */
import { all, punch } from 'cotween';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';

const COUNT = 100_000;
/** What a punch of 1 for 1 s adds after 0.1 s. */
const KICK = (Math.sin(0.3 * Math.PI) * 0.81) / 0.716_397;

describe('100,000 punches on one channel', { timeout: 30_000 }, () => {
  it.each([
    ['cancelled', (task) => task.cancel()],
    ['skipped', (task) => task.skip()],
  ])('are started and %s one by one', (_, end) => {
    const scheduler = strict_scheduler();
    const node = { x: 0.3 };
    const tasks = Array.from({ length: COUNT }, () => scheduler.start(punch(node, 'x', 0.001, 1)));
    scheduler.tick(0.1);
    expect(node.x).toBeCloseTo(0.3 + 100 * KICK, 6);
    tasks.slice(0, COUNT / 2).forEach(end);
    expect(node.x).toBeCloseTo(0.3 + 50 * KICK, 6);
    tasks.slice(COUNT / 2).forEach(end);
    expect([node.x, scheduler.size]).toEqual([0.3, 0]);
  });

  it('cost a tick two writes', () => {
    const scheduler = strict_scheduler();
    let [stored, writes] = [0, 0];
    const node = {
      get x() {
        return stored;
      },
      set x(x) {
        stored = x;
        writes++;
      },
    };
    scheduler.start(all(Array.from({ length: COUNT }, () => punch(node, 'x', 0.001, 1))));
    scheduler.tick(0.1);
    writes = 0;
    scheduler.tick(0.1);
    expect(writes).toBe(2);
  });
});
