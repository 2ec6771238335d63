/** Without these, a build that inlined the switches, or a wrong alias, would test the fast code twice and pass. */
import { Scheduler, tween } from 'cotween';
import { expect, test, vi } from 'vitest';
import * as general from '../../dist_general/index.js';
import { plan_plainly } from '../../dist_general/speed/plain_plan.js';
import { Rows } from '../../dist_general/speed/rows.js';
import * as switches from '../../dist_general/speed/switches.js';

test('the specs are given the general build, with every switch off', () => {
  expect(Scheduler).toBe(general.Scheduler);
  expect({ ...switches }).toEqual({ USES_ROWS: false, USES_PLAIN_TWEENS: false });
});

test('no rows are written', () => {
  const write = vi.spyOn(Rows.prototype, 'write');
  const scheduler = new Scheduler();
  const hero = { x: 0 };
  scheduler.start(tween(hero, 'x', 8, 1));
  scheduler.tick(0.25);
  expect(hero.x).toBe(2);
  expect(write).not.toHaveBeenCalled();
});

test('no tween is planned plainly', () => {
  expect(plan_plainly({ obj: { x: 0 }, prop: 'x' }, 8, {})).toBeUndefined();
});
