import { SLACK } from '../timing/time.js';
import type { Time } from './sheet.js';

/** Something with a hook to call on each tick, when all rows have been written. */
export interface Stepper {
  /** Its place in the list, which keeps this up to date. */
  step_slot: number;
  /** Calls the hook, if it is due. */
  step(): void;
  fail(error: unknown): void;
}

type Hook = (progress: number) => void;

/**
 * The steppers of a lane, in the order started. In the middle of a cycle, a hook is called from here without a look at
 * its stepper, which in a large scene saves several trips to memory.
 */
export class Steps {
  private readonly steppers: (Stepper | undefined)[] = [];
  private readonly hooks: (Hook | undefined)[] = [];
  /** When each one's cycle began, and how long it is, in lane time. */
  private readonly spans: number[] = [];
  private gaps = 0;
  private is_running = false;

  add(stepper: Stepper, hook: Hook): void {
    this.tidy();
    stepper.step_slot = this.steppers.push(stepper) - 1;
    this.hooks.push(hook);
    this.spans.push(0.5, 0);
  }

  /** With a length of 0, the stepper is asked on every tick. */
  aim({ step_slot }: Stepper, origin: number, length: number): void {
    this.spans[step_slot * 2] = origin;
    this.spans[step_slot * 2 + 1] = length;
  }

  delete(stepper: Stepper): void {
    const slot = stepper.step_slot;
    this.steppers[slot] = this.hooks[slot] = undefined;
    this.aim(stepper, 0, 0);
    stepper.step_slot = -1;
    this.gaps++;
  }

  /** Those that a hook starts come at the end, and wait for the next frame. */
  run(time: Time): void {
    const { steppers, hooks, spans } = this;
    this.tidy();
    this.is_running = true;
    for (let slot = 0, count = steppers.length; slot < count && !time.is_paused; slot++) {
      const stepper = steppers[slot];
      const hook = hooks[slot];
      const into = time.now - spans[slot * 2];
      const length = spans[slot * 2 + 1];
      try {
        if (into > SLACK && into < length - SLACK) hook!(into / length);
        else stepper?.step();
      } catch (error) {
        stepper!.fail(error);
      }
    }
    this.is_running = false;
  }

  private tidy(): void {
    const { steppers, hooks, spans } = this;
    if (this.is_running || this.gaps * 2 <= steppers.length) return;
    let kept = 0;
    steppers.forEach((stepper, slot) => {
      if (!stepper) return;
      steppers[kept] = stepper;
      hooks[kept] = hooks[slot];
      stepper.step_slot = kept++;
      this.aim(stepper, spans[slot * 2], spans[slot * 2 + 1]);
    });
    steppers.length = hooks.length = kept;
    spans.length = kept * 2;
    this.gaps = 0;
  }
}
