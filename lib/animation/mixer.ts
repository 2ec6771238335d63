import { is_alive, type LifeTest } from '../property/alive.js';
import type { Binding } from '../property/binding.js';
import type { Key } from '../property/shape.js';
import type { Runtime, ValueLayer } from '../scheduler/runtime.js';
import type { Animation } from './animation.js';
import { Claims } from './claims.js';

/** Offsets that sit on top of channels. They are taken off while tweens read and write, and put back afterwards. */
export interface Overlays {
  begin_frame(): void;
  lift_all(): void;
  lift(binding: Binding): void;
  restore(): void;
}

/** What all the animations of a scheduler and its children share. */
export class Mixer implements ValueLayer {
  readonly claims: Claims;
  /** The scheduler's `is_alive` option, which stands in for adapters' tests and for flags. */
  readonly custom_life_test: LifeTest | undefined;
  /** Shakes put theirs here, while there are any. */
  overlays: Overlays | undefined = undefined;
  /** For the inspector. There is no winner after a `release`. */
  on_takeover: ((loser: Animation, winner: Animation | undefined, channel: Key) => void) | undefined = undefined;
  /** While a task is being replaced under its key, its animations that have stopped. */
  private leaving: Animation[] | undefined = undefined;

  constructor(private readonly runtime: Runtime) {
    // oxlint-disable-next-line typescript/unbound-method -- options are functions, declared as methods for looser types
    this.custom_life_test = runtime.options.is_alive;
    // A tween in a `finally` block runs outside the scheduler, but still takes over its tweens.
    this.claims = runtime.host ? Mixer.of(runtime.host).claims : new Claims();
  }

  static of(runtime: Runtime): Mixer {
    return runtime.use_values(Mixer);
  }

  /** The time on the root timebase, which all that share its claims go by. */
  get now(): number {
    const { host, timebase } = this.runtime;
    return host ? Mixer.of(host).now : timebase.now;
  }

  before_time_moves(): void {
    this.overlays?.begin_frame();
  }

  before_script(): void {
    this.overlays?.lift_all();
  }

  before_return(): void {
    this.overlays?.restore();
  }

  is_alive(obj: object): boolean {
    return (this.custom_life_test ?? is_alive)(obj as never);
  }

  /** Runs `cancel` and then `start`. The animations that the first stops keep their claims for the second to take over. */
  hand_over<T>(cancel: () => void, start: () => T): T {
    const outer = this.leaving;
    const leaving = (this.leaving = [] as Animation[]);
    try {
      cancel();
      this.leaving = outer;
      return start();
    } finally {
      this.leaving = outer;
      for (const animation of leaving) animation.let_go();
    }
  }

  /** Returns whether an animation that has stopped is to keep its claims, until the hand-over ends. */
  keeps(animation: Animation): boolean {
    return !!this.leaving?.push(animation);
  }
}
