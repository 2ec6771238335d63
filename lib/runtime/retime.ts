/** Changes to a task's clock, which move its events and rows. */
import { Clock } from './clock.js';
import { Flag } from './ending.js';
import { family_of } from './family.js';
import type { Fiber } from './fiber.js';
import { State } from './operation.js';

/** Gives a fiber a clock of its own, applies `changes` to that, and carries all that runs on it across. */
export function retime(fiber: Fiber, changes: Partial<Clock>): void {
  const before = family_of(fiber).map((member) => ({ member, lane: member.clock.lane, now: member.clock.now() }));
  if (fiber.clock.keeper !== fiber) fiber.clock = new Clock(fiber.clock.lane, fiber);
  Object.assign(fiber.clock, changes);
  for (const { member, lane, now } of before) {
    const above = member.parent?.clock ?? lane.engine.clock;
    if (member.clock.keeper === member) member.clock.restart(now, above);
    else member.clock = above;
    if (member.shelf) {
      const due = lane.queue.due_of(member);
      const order = lane.queue.order_of(member);
      lane.queue.delete(member);
      member.enqueue(due, order);
    }
    if (member.operation?.state === State.RUNNING) member.operation.retime?.(lane);
  }
}

/** Writes the values that a fiber and all below it have at this instant. */
export function sample(fiber: Fiber): void {
  for (const { operation } of family_of(fiber)) {
    try {
      if (operation?.state === State.RUNNING) operation.sample?.();
    } catch (error) {
      operation!.fail(error);
    }
  }
}

export function pause(fiber: Fiber, paused: boolean): void {
  if (fiber.state !== (paused ? 'running' : 'paused')) return;
  if (paused) fiber.engine.control(sample, fiber, undefined);
  if (!(fiber.flags & Flag.ENDED)) retime(fiber, { paused });
}

export function set_speed(fiber: Fiber, speed: number): void {
  if (!(fiber.flags & Flag.ENDED) && speed !== fiber.speed) retime(fiber, { speed });
}
