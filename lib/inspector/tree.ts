import { check_options, expected } from '../errors.js';
import { Scheduler } from '../scheduler.js';
import type { Fiber } from '../scheduler/fiber.js';
import type { Task } from '../scheduler/task.js';
import { describe_task, is_plumbing } from './describe.js';
import type { TaskNode, TaskTree } from './types.js';

/** The options of `inspect`. */
export interface InspectOptions {
  /** The most tasks, forks and branches to list, all told. By default there is no limit. */
  limit?: number;
}

/** Refuses anything but a scheduler. */
export function check_scheduler(scheduler: Scheduler, caller: string): void {
  if (!(scheduler instanceof Scheduler)) expected(caller, 'the scheduler', 'a Scheduler', scheduler);
}

/**
 * Lists up to `limit` nodes, and up to `most_children` under each.
 * @param sources Is given the task that each node stands for.
 */
export function take_tree(
  scheduler: Scheduler,
  limit: number,
  most_children = limit,
  sources?: Map<TaskNode, Task>,
): TaskTree {
  const visit = (task: Fiber): TaskNode => {
    const node = describe_task(task);
    limit--;
    sources?.set(node, task);
    for (let child = task.first_child; child; child = child.next_sibling) {
      if (limit < 1 || node.children.length >= most_children) node.omitted += is_plumbing(child) ? 0 : 1;
      else if (!is_plumbing(child)) node.children.push(visit(child));
    }
    return node;
  };
  const tasks: TaskNode[] = [];
  for (const scope of scheduler.scope.family()) {
    for (let task = scope.first_child; task && limit >= 1; task = task.next_sibling) tasks.push(visit(task));
  }
  const { time, paused, speed } = scheduler;
  const size = count_tasks(scheduler);
  return { time, paused, speed, size, tasks, omitted: Math.max(size - tasks.length, 0) };
}

/**
 * What every task is doing now, as a plain tree. It changes nothing, and is safe to call from a script or a hook.
 * @example console.log(format_tree(inspect(scheduler)));
 */
export function inspect(scheduler: Scheduler, options: InspectOptions = {}): TaskTree {
  check_scheduler(scheduler, 'inspect');
  check_options(options, ['limit'], 'inspect');
  const { limit = Infinity } = options;
  if (typeof limit !== 'number' || !(limit >= 0)) expected('inspect', 'limit', 'a number, 0 or more', limit);
  return take_tree(scheduler, limit);
}

/** How many tasks have not ended, in a scheduler and its children. */
export function count_tasks(scheduler: Scheduler): number {
  return scheduler.scope.family().reduce((sum, scope) => sum + scope.size, 0);
}
