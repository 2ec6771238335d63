import { is_control, is_scene_skip, type Control, type Entry } from './journal.js';
import type { Numbered } from './points.js';

interface Steered extends Numbered<Control> {
  /** The point or answer before it, by its place in the journal, or -1. */
  readonly prior: number;
  /** Seconds since that, or Infinity for the end of a skip that comes as the next point opens. */
  readonly distance: number;
  /** For a skip of the whole scene, the place of its end. */
  end: number;
}

/** Says when the skips and fork controls of a journal fall due, in a script whose timing may have changed. */
export class SteeredControls {
  /** With the next one last. */
  private readonly left: Steered[] = [];
  /** When points and answers of the journal came about in this run, by their places. */
  private readonly times = new Map([[-1, 0]]);
  /** The controls before this place are overdue. */
  private furthest = -1;

  constructor(journal: readonly Entry[]) {
    let prior = -1;
    let skips: Steered[] = [];
    journal.forEach((entry, index) => {
      if (entry.kind === 'ask' || entry.kind === 'mark' || entry.kind === 'answer') prior = index;
      if (!is_control(entry)) return;
      const next = journal.at(index + 1);
      const is_end = entry.kind === 'end_skip';
      const is_at_a_point = is_end && (next?.kind === 'ask' || next?.kind === 'mark') && next.time === entry.time;
      const distance = is_at_a_point ? Infinity : entry.time - (journal[prior]?.time ?? 0);
      const control = { entry, index, prior, distance, end: Infinity };
      this.left.push(control);
      if (is_scene_skip(entry)) skips.push(control);
      if (!is_end) return;
      for (const skip of skips) skip.end = index;
      skips = [];
    });
    this.left.reverse();
  }

  /** A point or an answer has come about. If the story itself has got there, the controls before it wait no longer. */
  note(index: number, time: number, is_story: boolean): void {
    this.times.set(index, time);
    if (is_story) this.furthest = Math.max(this.furthest, index);
  }

  /** When the next one is due: 0 if it is overdue, and Infinity if there is none or that is not yet known. */
  next_time(longest_wait: number): number {
    const { left, furthest } = this;
    // A skip whose end has gone by would now skip what the player watched.
    while (left.length && left.at(-1)!.end < furthest) left.pop();
    const next = left.at(-1);
    if (next && next.index < furthest) return 0;
    if (!next || next.distance === Infinity) return Infinity;
    return (this.times.get(next.prior) ?? Infinity) + Math.min(next.distance, longest_wait);
  }

  /** Takes out the next one. What was due at its old moment means nothing at the new one. */
  shift(): Control {
    const { due: _, ...control } = this.left.pop()!.entry;
    return control;
  }
}
