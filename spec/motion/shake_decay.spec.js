import { all, shake, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler } from '../support/schedulers.js';
import { in_script } from '../support/scripts.js';

describe.each(drivers)('the decay of a shake %s', (_, play) => {
  function offsets(duration, opts, ticks = [0.25, 0.25, 0.25]) {
    const node = { x: 0 };
    return trace(play(shake(node, 'x', 10, duration, opts)), ticks, () => node.x);
  }

  it.each([
    [undefined, [0.5625, 0.25, 0.0625]],
    ['linear', [0.75, 0.5, 0.25]],
    ['ease-in', [0.9375, 0.75, 0.4375]],
    [() => -3, [1, 1, 1]],
  ])('is 1 less the easing %s', (easing, shares) => {
    const full = offsets(Infinity);
    expect(offsets(1, { easing }).map((offset, index) => offset / full[index])).toEqual(near(shares));
  });

  it('does not come to one that has no end', () => {
    const sizes = offsets(Infinity, {}, [3600, ...Array(200).fill(0.013)]).map(Math.abs);
    expect(Math.max(...sizes)).toBeGreaterThan(8);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(10);
  });
});

describe('an endless shake', () => {
  it.each([
    ['a cancel', (task) => task.cancel(), undefined],
    ['a release', (_, scheduler, node) => scheduler.release(node), false],
    ['a skip', (task) => task.skip(), true],
  ])('leaves nothing behind after %s', (_, stop, result) => {
    const scheduler = strict_scheduler();
    const node = { x: 3 };
    const task = scheduler.start(in_script(shake(node, 'x', 10, Infinity)));
    scheduler.tick(0.3);
    expect(node.x).not.toBe(3);
    stop(task, scheduler, node);
    scheduler.tick(0);
    expect([node.x, task.result, scheduler.size]).toEqual([3, result, 0]);
  });

  it('lasts under a skip for as long as anything else does', () => {
    const task = strict_scheduler().start(all([shake({ x: 0 }, 'x', 10, Infinity), wait(2)]));
    task.skip();
    expect([task.state, task.time]).toEqual(['done', 2]);
  });

  it.each([
    [Infinity, { easing: 'linear' }, 'takes no easing'],
    [1, { easing: 'wobble' }, 'easing'],
    [-Infinity, {}, 'duration'],
  ])('refuses %s with %j', (duration, opts, words) => {
    expect_refusal(() => shake({ x: 0 }, 'x', 1, duration, opts), TYPE_OR_RANGE, ["shake('x')", words]);
  });
});
