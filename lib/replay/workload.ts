import type { Fiber } from '../scheduler/fiber.js';
import { Timebase } from '../scheduler/timebase.js';
import { FRAME } from '../timing/time.js';
import { fork_of } from './place.js';
import { SceneFiber, find_scenery, needs_frames } from './scenery.js';
import type { Take } from './take.js';

/** A replay of fewer events and frames than this is quick anyway, and is played in full. */
const FEW_STEPS = 100_000;
/** Scenery is busy once it has made no entry for this many seconds, if it needs frames or has had this many events. */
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
  has_cut = false;
  private steps = 0;
  private skipped = 0;
  private readonly still = new Set<Fiber>();
  /** The scene's time at the last review, and how many steps are left until the next. */
  private reviewed = 0;
  private countdown = 0;

  constructor(private readonly take: Take) {}

  get is_too_long_to_save(): boolean {
    this.review();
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
    if (!this.take.playback) this.step();
  }

  /** The game has skipped a fork. */
  count_skip(seconds: number): void {
    this.skipped += seconds;
  }

  /** A playback calls this between its steps, where it is safe to stop a fiber. */
  step(): void {
    if (--this.countdown < 0) this.review();
  }

  /** An entry is being made. If it is a fork's, that is not busy after all. Otherwise the story has gone on. */
  note_entry(): void {
    const { task, time, playback } = this.take;
    const { active } = task.runtime;
    let fibers: Fiber[] = [];
    if (active?.root === task && fork_of(active)) {
      for (let above = active; above.parent; above = above.parent) fibers.push(above);
    } else {
      if (!playback) this.review();
      this.release_scenery();
      fibers = task.family();
    }
    for (const fiber of fibers) if (fiber instanceof SceneFiber) [fiber.quiet_since, fiber.events] = [time, 0];
  }

  /** Lets all scenery go on from where it stood. */
  release_scenery(): void {
    if (this.take.playback) for (const fiber of this.still) fiber.set_clock({ detached: undefined });
    this.still.clear();
  }

  /** Stops the scenery that has become busy, and counts the frames since the last review. */
  private review(): void {
    const { task, time } = this.take;
    const fibers = task.family();
    const since = this.reviewed;
    this.reviewed = time;
    this.countdown = 32 + fibers.length;
    // The time until which frames have been needed.
    let until = since;
    const is_long = time - task.quiet_since > MINUTE && (this.steps > FEW_STEPS || !this.take.playback);
    for (const scenery of is_long ? find_scenery(task) : []) {
      if (this.still.has(scenery) || time - scenery.quiet_since <= MINUTE) continue;
      const has_frames = scenery.family().some(needs_frames);
      if (has_frames) until = Math.max(until, scenery.quiet_since + MINUTE);
      if (has_frames || scenery.events > MANY_EVENTS) this.stop(scenery);
    }
    if (fibers.some((fiber) => fiber instanceof SceneFiber && needs_frames(fiber) && !this.is_still(fiber)))
      until = time;
    this.steps += (until - since) / FRAME;
  }

  private is_still(fiber: Fiber | undefined): boolean {
    return !!fiber && (this.still.has(fiber) || this.is_still(fiber.parent));
  }

  private stop(scenery: Fiber): void {
    this.still.add(scenery);
    if (!this.take.playback) return;
    this.has_cut = true;
    // Nothing moves this timebase. A pause would show in the fork's state, and would still ask for frames.
    scenery.set_clock({ detached: new Timebase(scenery.runtime, 0) });
  }
}
