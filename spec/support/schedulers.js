import { Scheduler } from 'cotween';
import { expect, onTestFinished } from 'vitest';

/** A scheduler whose failures are kept in `errors`, for tests that expect some. */
export function recording_scheduler(options) {
  const errors = [];
  const scheduler = new Scheduler({ ...options, on_error: (error) => errors.push(error) });
  return { scheduler, errors };
}

/** A scheduler that fails the test if any task reports an error. */
export function strict_scheduler(options) {
  const { scheduler, errors } = recording_scheduler(options);
  onTestFinished(() => expect(errors, 'errors given to on_error').toEqual([]));
  return scheduler;
}

/** Ticks a scheduler, or a player from `drivers`, `count` times. */
export function tick_times(clock, count, dt) {
  for (let index = 0; index < count; index++) clock.tick(dt);
}

/** `note(label)` appends `'label@time'` to `log`, with the scheduler's time rounded to a microsecond. */
export function timed_log(scheduler) {
  const log = [];
  const note = (label) => void log.push(`${label}@${Number(scheduler.time.toFixed(6))}`);
  return { log, note };
}

/** Starts a coroutine on a strict scheduler of its own, ticks once, and returns the task. */
export function played(coroutine, seconds) {
  const scheduler = strict_scheduler();
  const task = scheduler.start(coroutine);
  scheduler.tick(seconds);
  return task;
}
