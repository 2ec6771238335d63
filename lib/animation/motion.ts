import type { Subject } from '../scheduler/description.js';
import type { Fiber } from '../scheduler/fiber.js';
import type { Duration, Options } from '../timing/options.js';
import type { Animation } from './animation.js';
import type { Output } from './output.js';

/** One step of a chain. A step with no target writes nothing: it is a wait, or a call. */
export interface Step {
  readonly target: unknown;
  readonly duration: Duration;
  readonly options: Options;
  /** False only for the chain's own `on_complete`, which comes after the channels have been let go. */
  readonly holds: boolean;
  readonly next: Step | undefined;
}

/**
 * What an animation plays: which channels, and their values. Tweens, chains, springs, paths, shakes and timelines each have
 * one. It knows nothing of delays, repeats, takeover or death, which are the animation's.
 */
export abstract class Motion {
  /** The start of its error messages. */
  abstract readonly where: string;
  /** The object whose death silences it. */
  abstract readonly mortal: object | undefined;

  /**
   * Finds the channels, and changes nothing. It may return the list that it returned last time.
   * @param is_waiting Whether a delay is still to come, in which case it will be asked again after that.
   */
  abstract plan(animation: Animation, is_waiting: boolean): Output | undefined;

  /**
   * Does the work of `plan`, the claim and `read`, and calls `play_plain`, if this step is one output with a straight mix and
   * nothing stands in its way. Otherwise it returns false, and has claimed nothing.
   */
  start_plain(_animation: Animation, _fiber: Fiber): boolean {
    return false;
  }

  /** The channels have been claimed, so it can read their start values. */
  abstract read(animation: Animation): void;

  abstract describe(): Subject;

  /** How far it goes, for a duration that is given as a speed. */
  distance(): number {
    return 0;
  }

  /** Whether it sits on top of its channels, as a shake does, and so takes none of them over. */
  get is_an_offset(): boolean {
    return false;
  }

  /** Whether its values follow from the weight alone, so that the write table may write them without asking. */
  get is_steady(): boolean {
    return false;
  }

  /** Whether its values depend on the frames before, so that a skip may not leave any out. */
  get needs_every_frame(): boolean {
    return false;
  }

  /** Called once a frame, before that frame's write, unless it is steady. Returns whether there is anything to write. */
  before_frame(_animation: Animation): boolean {
    return true;
  }

  /** Called before each write, other than the table's. Returns what to ask the samplers for. */
  before_write(_animation: Animation, weight: number): number {
    return weight;
  }

  /** Whether it takes anything from those whose channels it takes over. */
  inherits(_options: Options): boolean {
    return false;
  }

  /** Takes what one of its channels needs from the output that is about to lose it. */
  inherit(_output: Output, _index: number, _loser: Output, _loser_index: number): void {}

  /** How fast it is moving a channel, in units a second, if that does not follow from its curve. */
  velocity?(output: Output, index: number): number;

  /** Whether the animation goes on for this output's sake, when it has lost the others. */
  needs(_output: Output): boolean {
    return true;
  }

  /** The animation writes no more. It may say so more than once. */
  stop(_animation: Animation): void {}

  // For a chain.

  /** Whether this step writes anything. */
  get moves(): boolean {
    return true;
  }

  get next_step(): Step | undefined {
    return undefined;
  }

  take_next_step(): void {}

  // For a timeline.

  /** Whether it writes as soon as it starts, and not only with the next frame. */
  get writes_at_start(): boolean {
    return false;
  }

  /** Writes only the outputs that need it, with `write_output`, and returns true. Otherwise the animation writes them all. */
  write_outputs(): boolean {
    return false;
  }

  /** The seconds after the animation's start at which it has its next call to make. */
  next_call(): number | undefined {
    return undefined;
  }

  make_call(_animation: Animation): void {}

  /** For one that is endless and has to end: how many seconds after the animation's start it can. */
  finish_early(animation: Animation): number {
    return animation.elapsed;
  }
}
