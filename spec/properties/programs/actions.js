import { PLACES } from './stage.js';

/** An error that a program throws on purpose. */
export class Planned extends Error {}

/** What a hook or a statement can do, as `(run, action)`. */
export const ACTIONS = {
  cancel: (run, { task }) => run.task_at(task)?.cancel(),
  pause: (run, { task }) => run.retimable_task_at(task)?.pause(),
  resume: (run, { task }) => run.retimable_task_at(task)?.resume(),
  speed(run, { task, speed }) {
    const found = run.retimable_task_at(task);
    if (found) found.speed = speed;
  },
  skip: (run, { task, seconds }) => run.task_at(task)?.skip(seconds),
  // A skip that only some runs of a program make, so that they can be compared with those that watch.
  hurry: (run, { seconds }) => run.hurries && run.task_at(0)?.skip(seconds),
  abort: (run, { task }) => run.threads[task % run.threads.length].controller?.abort(),
  start: (run, task) => run.start(task),
  release(run, { member, place, whole }) {
    const { find, prop } = PLACES[place];
    run.member(member).release(find(run.stage), whole ? undefined : prop);
  },
  cancel_owner: (run, { member, owner = 0, key }) => run.member(member).cancel(run.owners[owner], key),
  cancel_all: (run, { member }) => run.member(member).cancel_all(),
  dispose: (run, { member }) => run.member(member).dispose(),
  pause_scheduler: (run, { member }) => (run.member(member).paused = true),
  resume_scheduler: (run, { member }) => (run.member(member).paused = false),
  scheduler_speed: (run, { member, speed }) => (run.member(member).speed = speed),
  destroy: ({ owners }, { owner }) => (owners[owner].destroyed = true),
  throw(run) {
    throw new Planned(`error ${++run.errors_thrown}`);
  },
};
