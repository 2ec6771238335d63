import { Scheduler, stagger, tween } from 'cotween';
import { gsap } from 'gsap/gsap-core.js';
import { it } from 'vitest';
import { expect_near } from './support/frames.js';

/** GSAP fits its waits to a total of its own, so each is compared as a share of the range. */
function shares_of(waits) {
  const [least, most] = [Math.min(...waits), Math.max(...waits)];
  return waits.map((wait) => (wait - least) / (most - least));
}

const cases = ['x', 'y'].flatMap((axis) => ['start', 'center', 'end', 7].map((from) => [axis, from]));

it.each(cases)("a stagger along %s from %s spreads as GSAP's does", (axis, from) => {
  const [scheduler, items] = [new Scheduler(), Array.from({ length: 20 }, () => ({ x: 0 }))];
  const tweens = items.map((item) => tween(item, 'x', 10, 10));
  scheduler.start(stagger(0.1, tweens, { grid: [5, 4], axis, from }));
  scheduler.tick(5);
  const wait_of = gsap.utils.distribute({ each: 0.1, grid: [4, 5], axis, from });
  expect_near(
    shares_of(items.map(({ x }) => 5 - x)),
    shares_of(items.map((item, index) => wait_of(index, item, items))),
  );
});
