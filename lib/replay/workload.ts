import type { Fiber } from '../scheduler/fiber.js';
import { Timebase } from '../scheduler/timebase.js';
import { FRAME } from '../timing/time.js';
import { fork_of } from './place.js';
import { SceneFiber, find_scenery, needs_frames } from './scenery.js';
import type { Take } from './take.js';

/** A replay of fewer events and frames than this is quick anyway, and is played in full. */
const FEW_STEPS = 100_000;
/** Scenery is stopped after a minute with no journal entry, if it needs frames or has had more than so many events. */
const MINUTE = 60;
const MANY_EVENTS = 1000;
/** The limits of a save. A load allows a little more, since live play can only estimate its frames. */
const MOST_STEPS = 10_000_000;
const MOST_SKIPPED = 24 * 3600;
const MARGIN = 1.05;

export const TOO_LONG = 'it takes over ten million events and frames, or skips forks through 24 hours';

/**
 * What it takes to replay a take. So that this goes by the story, and not by how long the player was away, there is one rule:
 * in a long wait for the player, busy scenery stands still until the story goes on. Live play stops nothing, but counts by the
 * same rule, and so knows whether its save would load.
 */
export class Workload {
  /** Whether a playback has had any scenery stand still. */
  has_stopped_scenery = false;
  private steps = 0;
  private skipped = 0;
  private readonly still = new Set<Fiber>();
  /** How many steps are left until it next checks for scenery to stop. */
  private countdown = 0;
  /** How far the frames have been counted: in a playback by their number, and live by the scene's time. */
  private frame = 0;
  private time = 0;

  constructor(private readonly take: Take) {}

  get is_too_long_to_save(): boolean {
    this.estimate_frames();
    return this.steps > MOST_STEPS || this.skipped > MOST_SKIPPED;
  }

  get is_too_long_to_load(): boolean {
    return this.steps > MOST_STEPS * MARGIN || this.skipped > MOST_SKIPPED * MARGIN;
  }

  count_event(fiber: SceneFiber): void {
    for (let above: Fiber | undefined = fiber; above; above = above.parent) {
      if (this.still.has(above)) return;
      (above as SceneFiber).events++;
    }
    this.steps++;
    if (!this.take.playback && --this.countdown < 0) this.estimate_frames();
  }

  /** The game has skipped a fork. */
  count_skip(seconds: number): void {
    this.skipped += seconds;
  }

  /** A playback calls this between its steps, where it is safe to stop a fiber. */
  before_step({ frame, needs_every_frame }: Timebase): void {
    if (needs_every_frame && frame !== this.frame) this.steps++;
    this.frame = frame;
    if (--this.countdown < 0) this.stop_busy_scenery();
  }

  /** An entry is being made. If it is a fork's, that is not busy after all. Otherwise the story has gone on. */
  note_entry(): void {
    const { task, time, playback } = this.take;
    const { active } = task.runtime;
    let fibers: Fiber[] = [];
    if (active?.root === task && fork_of(active)) {
      for (let above = active; above.parent; above = above.parent) fibers.push(above);
    } else {
      if (!playback) this.estimate_frames();
      this.release_scenery();
      fibers = task.family();
    }
    for (const fiber of fibers) {
      if (!(fiber instanceof SceneFiber)) continue;
      fiber.quiet_since = time;
      fiber.events = 0;
    }
  }

  /** Lets all scenery go on from where it stood. */
  release_scenery(): void {
    if (this.take.playback) for (const fiber of this.still) fiber.set_clock({ detached: undefined });
    if (this.still.size) this.still.clear();
    this.time = this.take.time;
  }

  /** Returns the scenery that it has stopped. */
  private stop_busy_scenery(): SceneFiber[] {
    const { task, time, playback } = this.take;
    this.countdown = 32 + task.family().length;
    if (time - task.quiet_since <= MINUTE || (playback && this.steps <= FEW_STEPS)) return [];
    const busy = find_scenery(task).filter(
      (scenery) =>
        !this.still.has(scenery) &&
        time - scenery.quiet_since > MINUTE &&
        (scenery.events > MANY_EVENTS || scenery.family().some(needs_frames)),
    );
    for (const scenery of busy) this.stop(scenery);
    return busy;
  }

  /** Live ticks may be of any length, so it counts the frames that a replay would need since it last looked. */
  private estimate_frames(): void {
    const { task, time } = this.take;
    let until = this.time;
    for (const scenery of this.stop_busy_scenery())
      if (scenery.family().some(needs_frames)) until = Math.max(until, scenery.quiet_since + MINUTE);
    const is_playing = (fiber: Fiber): boolean => fiber instanceof SceneFiber && !this.is_still(fiber);
    if (task.family().some((fiber) => needs_frames(fiber) && is_playing(fiber))) until = time;
    this.steps += (until - this.time) / FRAME;
    this.time = time;
  }

  private is_still(fiber: Fiber | undefined): boolean {
    return !!fiber && (this.still.has(fiber) || this.is_still(fiber.parent));
  }

  private stop(scenery: Fiber): void {
    this.still.add(scenery);
    if (!this.take.playback) return;
    this.has_stopped_scenery = true;
    // Nothing moves this timebase. A pause would show in the fork's state, and would still ask for frames.
    scenery.set_clock({ detached: new Timebase(scenery.runtime, 0) });
  }
}
