import type { Coroutine, Script } from '../scheduler/effect.js';
import { Role, type Fiber } from '../scheduler/fiber.js';
import { First, read_scripts } from './group.js';

class SkipOn<T> extends First<T> {
  private main: Fiber | undefined = undefined;

  protected override begin(): void {
    this.spawn(this.take(1), (this.main = this.fiber.child(Role.BRANCH)));
    if (this.is_running) this.spawn(this.take(0), this.fiber.child(Role.TRIGGER));
  }

  override branch_done(branch: Fiber): void {
    if (branch === this.main) super.branch_done(branch);
    else this.main!.skip();
  }
}

/**
 * Runs a coroutine, and returns its result. If `trigger` ends first, the coroutine alone is fast-forwarded. The trigger does
 * not hold up a skip from outside.
 * @example yield* skip_on(wait_event(window, 'click'), type_out(line));
 */
export function skip_on<T>(trigger: Script, script: Script<T>): Coroutine<T> {
  return new SkipOn<T>('skip_on', read_scripts([trigger, script], 'skip_on')).as_coroutine();
}
