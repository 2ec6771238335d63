import { Animation } from '../animation/animation.js';
import { check_amount, check_function, expected, label, refuse, show } from '../errors.js';
import type { Coroutine } from '../scheduler/effect.js';
import { length_of } from '../timing/cycle.js';
import { DEFAULTS, type Duration } from '../timing/options.js';
import { after } from '../timing/time.js';
import type { OptionsFor, Path, Subject, Target, TimingOptions, ValueAt } from '../tween/types.js';
import type { Entry } from './channel.js';
import { seconds_at, time_within } from './course.js';
import { ADD, read_arguments, read_coroutine, retire, type Tween } from './arguments.js';
import { Play } from './play.js';
import { Playhead } from './playhead.js';

/** The options of a timeline entry that moves a `V`: a tween's, with `at` and without the hooks. */
export interface EntryOptions<V = number> extends TimingOptions<V> {
  /** Where it goes: seconds or a label. By default, the end. */
  at?: number | string;
  /** The start value. It is written at `at`, and held through the delay. */
  from?: Target<V>;
}

/**
 * Tweens of many properties, laid out in time. It can be sought to any moment, or played either way as a coroutine.
 * A property's start value is read once, at the first `seek` or `play` after it is added.
 * @example
 * const menu = new Timeline().add(panel, 'x', 0, 0.4, ease_out_quad).add(panel, 'alpha', 1, 0.2, { at: 0 });
 * yield* menu.play();
 * yield* menu.reverse().play();
 */
export class Timeline {
  private readonly head = new Playhead();
  private readonly labels = new Map<string, number>();

  /** It tells a timeline from a coroutine in errors, and keeps Vue and its like from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Timeline';
  }

  /** Where the playhead is, from 0 to `length`. */
  get time(): number {
    return (this.head.mover ?? this.head).time;
  }

  /** Seconds to the end of the last entry, call or label. `Infinity` if an entry is endless. */
  get length(): number {
    return this.head.length;
  }

  /** Whether it plays backwards. */
  get reversed(): boolean {
    return this.head.direction < 0;
  }

  /**
   * Adds a tween, by default at the end. Where entries overlap on a channel, the one that starts later takes over.
   * @param prop A key, an index, or a dotted path such as `'position.x'`.
   * @param duration Seconds, or `{ speed }` in units a second.
   * @param opts Options, or just an easing.
   */
  add<O extends object, const P extends string | number, E extends string = string>(
    obj: Subject<O>,
    prop: Path<O, P>,
    target: NoInfer<Target<ValueAt<O, P>>>,
    duration: Duration,
    ...opts: OptionsFor<ValueAt<O, P>, EntryOptions<ValueAt<O, P>>, E>
  ): this;
  /** Adds a `tween`, `tween_props` or `keyframes` that has not been started, and has no hooks or function target. */
  add(tween: Coroutine<boolean>, opts?: Pick<EntryOptions, 'at'>): this;
  add(...args: unknown[]): this {
    const is_whole = args.length < 3 && typeof args[1] !== 'string' && typeof args[1] !== 'number';
    const [tween, at] = is_whole || args[0] instanceof Animation ? read_coroutine(args) : read_arguments(args);
    const entry = this.read_entry(tween, at);
    if (args[0] instanceof Animation) retire(args[0]);
    return this.amend(() => {
      this.head.score.add(entry);
      this.head.cover(entry.start, entry.end);
    });
  }

  private read_entry({ motion, options, duration: time }: Tween, at: unknown): Entry {
    const where = label(ADD, motion.prop);
    const place = this.place(at, where);
    const start = after(place, options.delay);
    const claim = options.from === undefined ? start : place;
    const entry: Entry = { obj: motion.obj, motion, options, where, claim, start, duration: 0, end: start };
    entry.duration = typeof time === 'number' ? time : seconds_at(time, this.head.score.preview(entry), options, entry);
    entry.end = after(start, length_of(options, entry.duration));
    return entry;
  }

  /** Names a time, by default the present end, for `at` and `seek`. */
  label(name: string, at?: number | string): this {
    const where = 'Timeline.label';
    if (typeof name !== 'string') expected(where, 'the name', 'a string', name);
    if (this.labels.has(name)) refuse(where, `there is already a label ${show(name)}; choose another name`);
    const time = this.place(at, where);
    this.labels.set(name, time);
    return this.amend(() => this.head.cover(time));
  }

  /** Calls a function each time that a play crosses `at`, in either direction. By default that is the present end. */
  call(action: () => void, at?: number | string): this {
    const where = 'Timeline.call';
    const cue = { action: check_function(action, 'the call', where), time: this.place(at, where) };
    return this.amend(() => this.head.add_cue(cue));
  }

  /** Jumps to a time or a label, and writes every property. It makes no calls. A play goes on from there. */
  seek(to: number | string): this {
    const { head } = this;
    const where = 'Timeline.seek';
    const time = typeof to === 'string' ? this.time_of(to, where) : time_within(to, head.length, where);
    if (head.mover) return this.amend(() => head.jump_to(time));
    head.jump_to(time);
    head.score.write(time);
    return this;
  }

  /** Turns round where it is, whether or not it is playing. */
  reverse(): this {
    return this.amend(() => (this.head.direction *= -1));
  }

  /**
   * Plays from `time` to the end that it faces. It returns true if it got there, and false if newer tweens took over
   * all its channels, or a newer play took over the timeline.
   * @example yield* cutscene.seek(0).play();
   */
  play(): Coroutine<boolean> {
    return new Animation(new Play(this.head), 0, DEFAULTS).as_coroutine();
  }

  private amend(change: () => void): this {
    if (this.head.mover) this.head.mover.amend(change);
    else change();
    return this;
  }

  private place(at: unknown, where: string): number {
    if (typeof at === 'string') return this.time_of(at, where);
    if (at !== undefined) return check_amount(at, 'at', where);
    if (this.length === Infinity)
      refuse(where, 'the timeline is endless, so it has no end to add to; pass at', RangeError);
    return this.length;
  }

  private time_of(name: string, where: string): number {
    const time = this.labels.get(name);
    if (time !== undefined) return time;
    const fix = this.labels.size ? `use ${Array.from(this.labels.keys(), show).join(', ')}` : 'add it with label first';
    refuse(where, `there is no label ${show(name)}; ${fix}`, RangeError);
  }
}
