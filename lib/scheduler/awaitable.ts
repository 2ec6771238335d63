import { Fiber } from './fiber.js';
import type { AwaitableTask } from './task.js';

/** A task from `to` or `after`. The async code that awaits it stands for a script, and goes on only when that would. */
export class AwaitableFiber extends Fiber<boolean> implements AwaitableTask {
  private promise: Promise<boolean> | undefined = undefined;
  /** Whether the call that starts it has returned, so that anyone could be awaiting it. */
  is_handed_out = false;

  /** `await` reads this at once, but calls it a microtask later. By then a tick may have failed the task. */
  // oxlint-disable-next-line unicorn/no-thenable -- it is made to be awaited
  get then(): Promise<boolean>['then'] {
    const promise = (this.promise ??= new Promise((resolve, reject) =>
      this.watch(() => {
        if (this.state === 'done') resolve(this.result!);
        else if (this.state === 'failed') reject(this.error);
      }),
    ));
    return promise.then.bind(promise);
  }

  override get is_lone(): boolean {
    return false;
  }

  protected override report_failure(): void {
    if (!this.is_handed_out) void Promise.resolve().then(() => this.report_failure());
    else if (!this.promise) super.report_failure();
  }
}
