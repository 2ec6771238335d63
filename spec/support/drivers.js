import { recording_scheduler } from './schedulers.js';

function play_scheduled(coroutine) {
  const { scheduler, errors } = recording_scheduler();
  const rethrow = () => {
    if (errors.length > 0) throw errors.shift();
  };
  const task = scheduler.start(coroutine);
  rethrow();
  return {
    tick(dt) {
      scheduler.tick(dt);
      rethrow();
    },
    cancel() {
      task.cancel();
      rethrow();
    },
    get done() {
      return task.state === 'done';
    },
    get result() {
      return task.result;
    },
  };
}

function play_bare(coroutine) {
  let step = coroutine.next();
  return {
    tick(dt) {
      if (!step.done) step = coroutine.next(dt);
    },
    cancel() {
      coroutine.return();
    },
    get done() {
      return step.done;
    },
    get result() {
      return step.done ? step.value : undefined;
    },
  };
}

/**
 * The two ways to run a coroutine, as rows for `describe.each`. `play(coroutine)` starts it and returns
 * `{ tick(dt), cancel(), done, result }`; with either driver, an uncaught error is thrown to the test.
 */
export const drivers = [
  ['under a scheduler', play_scheduled],
  ['under a bare next(dt) loop', play_bare],
];

/** What `read` gives after each of the ticks. */
export function trace(clock, ticks, read) {
  return ticks.map((dt) => {
    clock.tick(dt);
    return read();
  });
}
