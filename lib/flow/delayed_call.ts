import { Wait } from './wait.js';

/** What the task of `scheduler.after` runs. Its function is to it what `on_complete` is to a tween. */
export class DelayedCall extends Wait {
  constructor(
    seconds: number,
    private readonly action: (() => unknown) | undefined,
  ) {
    super(seconds);
  }

  override wake(): void {
    this.fiber.finish(true);
  }

  override call_last_hooks(): void {
    const { action, fiber } = this;
    fiber.runtime.before_script();
    fiber.report_rejection(action?.());
  }
}
