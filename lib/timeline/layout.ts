import type { Channel } from '../animation/channel.js';
import { label, refuse } from '../errors.js';
import { Effect, State, observer } from '../scheduler/effect.js';
import { check_script, refuse_restart } from '../scheduler/script.js';
import { length_of } from '../timing/cycle.js';
import { FRAME, after } from '../timing/time.js';
import { TweenAnimation } from '../tween/tween_animation.js';
import { check_fixed, seconds_at } from './checks.js';
import type { Item } from './contents.js';
import { Side, type Course, type Entry } from './entry.js';

/** A coroutine that says how it lies in a timeline. Plain tweens and waits need not, and any other is refused. */
export interface Layable {
  /**
   * Adds its parts, and returns when it ends.
   * @param wait The seconds that it has been postponed by, as a member of a stagger is.
   */
  lay_in(layout: Layout, time: number, wait: number): number;
}

/** Lays one coroutine out as a timeline's items. Each kind adds its own parts, so a timeline bundles none of them. */
export class Layout {
  /** When the first thing starts, which for a tween is after its delay. */
  start: number | undefined = undefined;
  /** The last moment that anything begins or ends at. */
  last_event = 0;
  /** The latest end, counting an endless part as one cycle. */
  finite_end = 0;
  private taken: Set<Effect> | undefined = undefined;

  /** @param try_entry Gives the channels that an entry would have if it were read now. */
  constructor(
    private readonly caller: string,
    private readonly items: Item[],
    private readonly try_entry: (entry: Entry) => readonly Channel[],
  ) {}

  /** Adds any coroutine at a time, and returns when it ends. */
  add(script: unknown, time: number, wait = 0): number {
    const { caller } = this;
    if (!(check_script(script, caller) instanceof Effect))
      this.refuse(typeof script === 'function' ? 'a function' : 'a script');
    const effect = script as Effect & Partial<Layable>;
    if (effect.stage !== State.FRESH || this.taken?.has(effect)) refuse_restart(caller);
    (this.taken ??= new Set()).add(effect);
    if (time === Infinity) refuse(caller, 'a part comes after an endless one, and would never play', RangeError);
    // A group or a wait has no delay to lengthen, so it is put later, and starts there.
    if (!effect.postpone) {
      [time, wait] = [after(time, wait), 0];
      this.start ??= time;
    }
    if (effect.lay_in) return effect.lay_in(this, time, wait);
    if (effect instanceof TweenAnimation) return this.add_tween(effect, time, wait);
    const what = effect.describe();
    if (what.kind === 'wait' && what.seconds < Infinity) return this.reach(after(time, what.seconds));
    if (what.kind === 'animation') refuse(caller, "got a timeline's play; add the timeline itself");
    this.refuse('name' in what ? what.name : (NAMES[what.kind] ?? what.kind));
  }

  refuse(name: string): never {
    const fix = 'add tweens, chains, paths, springs, shakes and waits, or an all, sequence or stagger of those';
    refuse(this.caller, `${name} cannot be sought, since its course is not known beforehand; ${fix}`);
  }

  /** Notes a time at which something ends, and returns it. */
  reach(time: number, finite_end = time): number {
    if (time < Infinity) this.last_event = Math.max(this.last_event, time);
    this.finite_end = Math.max(this.finite_end, finite_end);
    return time;
  }

  /** Adds a tween and its hooks, and returns when it ends. */
  add_tween(tween: TweenAnimation, time: number, wait: number, course?: Course): number {
    const options = course?.options ?? tween.options;
    const where = label(this.caller, tween.prop);
    check_fixed(tween.target, tween.name === this.caller ? where : `${this.caller} of ${tween.where}`);
    if (time === Infinity) refuse(where, 'a step comes after an endless one, and would never play', RangeError);
    const start = this.reach(after(time, options.delay + wait));
    this.start ??= start;
    const claim = options.from === undefined ? start : time;
    const entry = { kind: 'entry' as const, tween, course, options, where, claim, start, duration: 0, end: start };
    entry.duration = this.measure(entry);
    const end = (entry.end = after(start, length_of(options, entry.duration)));
    this.items.push(entry);
    this.add_hooks(entry);
    return this.reach(end, end < Infinity ? end : after(start, entry.duration));
  }

  /** The seconds of an entry's cycle. As in a scheduler, a speed with a dead object to measure on takes a frame. */
  private measure(entry: Entry): number {
    const { tween, course, options } = entry;
    const { length } = tween;
    if (typeof length === 'number') return course?.measure?.(this.try_entry(entry)) ?? length;
    const channels = this.try_entry(entry);
    return channels.length ? seconds_at(length, tween.distance(channels), options, entry) : FRAME;
  }

  private add_hooks(entry: Entry): void {
    const { tween, options, start, duration, end } = entry;
    const { on_start, on_step, on_repeat, on_complete } = options;
    if (on_start) this.add_hook(on_start, tween, start, false);
    if (on_repeat && options.repeat > 1) {
      const side = duration ? Side.BEFORE : Side.AFTER;
      this.items.push({ kind: 'call', time: start, side, action: on_repeat, tween, repeating: entry });
    }
    if (on_step) this.add_hook(() => on_step(1), tween, end, end > start);
    if (on_complete) this.add_hook(on_complete, tween, end, end > start);
  }

  /** @param is_an_end Whether it ends something that took time, so that a play which sets out from there does not call it. */
  add_hook(action: () => void, tween: TweenAnimation, time: number, is_an_end: boolean): void {
    if (time < Infinity)
      this.items.push({ kind: 'call', time, side: is_an_end ? Side.BEFORE : Side.AFTER, action, tween });
  }

  /** Uses up the coroutines that it has taken, so that they can be neither started nor reported as forgotten. */
  retire(): void {
    for (const effect of this.taken ?? []) {
      observer.current?.started(effect);
      effect.close();
    }
  }
}

const NAMES: Record<string, string | undefined> = { wait: 'an endless wait', outside: 'a wait for the outside world' };
