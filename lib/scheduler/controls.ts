import { check_amount } from '../errors.js';
import { tidy } from '../timing/time.js';
import type { Fiber } from './fiber.js';
import { Guards } from './guards.js';
import type { FinalState, Task, TaskState } from './task.js';

/** What a game sees of a fiber, which `Task` documents. Each control tells the recorder before it acts. */
export abstract class Controls<T> extends Guards implements Task<T> {
  /** What it returned or threw. */
  protected abstract outcome: unknown;
  /** When it started, on its clock. Once it has ended, how long it ran. */
  protected abstract stamp: number;

  get state(): TaskState {
    return this.ending ?? (this.settings?.paused ? 'paused' : 'running');
  }

  get result(): T | undefined {
    return this.ending === 'done' ? (this.outcome as T) : undefined;
  }

  get error(): unknown {
    return this.ending === 'failed' ? this.outcome : undefined;
  }

  get time(): number {
    return tidy(this.has_ended ? this.stamp : this.clock.now() - this.stamp);
  }

  get speed(): number {
    return this.settings?.speed ?? 1;
  }

  set speed(speed: number) {
    if (check_amount(speed, 'speed', 'task') === this.speed || this.has_ended) return;
    this.runtime.recorder?.control(this as Guards as Fiber, 'speed', speed);
    this.set_clock({ speed });
  }

  get finished(): Promise<FinalState> {
    return (this.more().finished ??= new Promise((resolve) => this.watch(() => resolve(this.ending!))));
  }

  /** `await` reads this at once, but calls it a microtask later. By then a tick may have failed the task. */
  // oxlint-disable-next-line unicorn/no-thenable -- it is made to be awaited
  get then(): Promise<T>['then'] {
    const extras = this.more();
    const promise = (extras.promise ??= new Promise((resolve, reject) => {
      const settle = (): void => {
        if (this.ending !== 'cancelled') (this.ending === 'done' ? resolve : reject)(this.outcome);
      };
      this.watch(() => this.runtime.call_after_tick(extras.hasty_tick, settle));
    })) as Promise<T>;
    return promise.then.bind(promise);
  }

  get is_awaited(): boolean {
    return this.extras?.promise !== undefined;
  }

  /** It has ended as soon as it started. An `await` of it has to wait for a tick, or a loop of those would freeze the game. */
  protected note_haste(): void {
    this.more().hasty_tick = this.runtime.ticks;
  }

  pause(this: Fiber): void {
    if (this.state !== 'running') return;
    this.runtime.recorder?.control(this, 'pause');
    this.runtime.control(sample_all, this.family());
    if (!this.has_ended) this.set_clock({ paused: true });
  }

  resume(this: Fiber): void {
    if (this.state !== 'paused') return;
    this.runtime.recorder?.control(this, 'resume');
    this.set_clock({ paused: false });
  }

  cancel(this: Fiber): void {
    this.runtime.recorder?.control(this, 'cancel');
    this.runtime.control(cancel, this);
  }

  skip(this: Fiber, seconds?: number): void {
    if (seconds !== undefined) check_amount(seconds, 'seconds', 'skip');
    this.runtime.recorder?.control(this, 'skip', seconds);
    this.runtime.control((fiber) => fiber.runtime.skips.begin(fiber, seconds), this);
  }

  /** With a tag of its own, Vue and its like do not wrap a task in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Task';
  }
}

const cancel = (fiber: Fiber): void => fiber.end('cancelled');

/** Writes the values that some fibers have at this instant. */
export function sample_all(fibers: Fiber[]): void {
  for (const { effect } of fibers) {
    try {
      effect?.sample?.();
    } catch (error) {
      effect!.fail(error);
    }
  }
}
