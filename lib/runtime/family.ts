/** The tree of fibers. Tasks hang from their scheduler, and forks and branches from the fiber that made them. */
import type { Fiber } from './fiber.js';
import type { FinalState } from './task.js';

/** Stands as the owner of tasks that have a key and no owner. */
export const NOBODY = {};

/** Holds a list of fibers, in the order started. */
export interface Family {
  first: Fiber | undefined;
  last: Fiber | undefined;
}

/** What most fibers never need, kept off them so that they stay small. */
export class Extras implements Family {
  first: Fiber | undefined = undefined;
  last: Fiber | undefined = undefined;
  name: string | undefined = undefined;
  key: unknown = undefined;
  /** Called when the fiber ends. */
  watchers: Set<() => void> | undefined = undefined;
  finished: Promise<FinalState> | undefined = undefined;
  /** A fork's error, kept until the running script next suspends. */
  pending: { error: unknown } | undefined = undefined;
}

export function adopt(family: Family, fiber: Fiber): void {
  fiber.previous = family.last;
  if (family.last) family.last.following = fiber;
  else family.first = fiber;
  family.last = fiber;
}

export function disown(family: Family, fiber: Fiber): void {
  if (fiber.previous) fiber.previous.following = fiber.following;
  else family.first = fiber.following;
  if (fiber.following) fiber.following.previous = fiber.previous;
  else family.last = fiber.previous;
  fiber.previous = fiber.following = undefined;
}

/** A fiber and all below it, each before its children. A copy, since whatever is done to them may change the tree. */
export function family_of(fiber: Fiber, family: Fiber[] = []): Fiber[] {
  family.push(fiber);
  for (let child = fiber.extras?.first; child; child = child.following) family_of(child, family);
  return family;
}
