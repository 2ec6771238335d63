import { Animation } from '../animation/animation.js';
import { check_function, label, refuse } from '../errors.js';
import type { Coroutine } from '../scheduler/effect.js';
import { length_of } from '../timing/cycle.js';
import type { Duration } from '../timing/options.js';
import { after } from '../timing/time.js';
import type { TweenAnimation } from '../tween/tween_animation.js';
import type { OptionsFor, Path, Subject, Target, TimingOptions, ValueAt } from '../tween/types.js';
import { ADD, read_arguments, read_at, read_coroutine, retire } from './arguments.js';
import { progress_at, time_at_progress, time_within } from './checks.js';
import { read_play_options, type PlayOptions } from './cycles.js';
import type { Entry } from './entry.js';
import { Nesting } from './nesting.js';
import { Play } from './play.js';
import { Playhead } from './playhead.js';
import { Positions, type TimelinePosition } from './positions.js';
import { Speeds } from './speeds.js';

/** The options of a timeline entry that moves a `V`: a tween's, with `at` and without the hooks. */
export interface EntryOptions<V = number> extends TimingOptions<V> {
  /** Where it goes: seconds, a label, or a relative position such as `'<'` or `'+=0.2'`. By default, the end. */
  at?: TimelinePosition;
  /** The start value. It is written at `at`, and held through the delay. */
  from?: Target<V>;
  /** The target is an amount, which is added on top of the timeline's other entries, and stays there. */
  additive?: boolean;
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
  private readonly nesting = new Nesting(this.head);
  private readonly positions = new Positions(this.head);
  private speeds: Speeds | undefined = undefined;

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

  /** `time` as a share of `length`, from 0 to 1. Setting it seeks. */
  get progress(): number {
    return progress_at(this.time, this.length);
  }

  set progress(progress: number) {
    this.seek(time_at_progress(progress, this.length, 'Timeline.progress'));
  }

  /** Whether it faces its start. A play that rewinds does not change this. */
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
  /**
   * Nests another timeline, with whatever is added to that later. Or adds a `tween`, `tween_props` or `keyframes` that has
   * not been started, and has no hooks or function target.
   * @example intro.add(fade_in).add(slide_in, { at: '<+=0.1' });
   */
  add(child: Timeline | Coroutine<boolean>, opts?: { at?: TimelinePosition }): this;
  add(...args: unknown[]): this {
    const [first, second] = args;
    // A timeline may be the object of an entry too, which moves its `progress`.
    if (first instanceof Timeline && args.length < 4) this.nest(first, read_at(args));
    else if (first instanceof Animation || (args.length < 3 && typeof second !== 'string')) {
      const entry = this.place(...read_coroutine(args));
      retire(first as Animation);
      this.add_entry(entry);
    } else this.add_entry(this.place(...read_arguments(args)));
    return this;
  }

  private nest(child: Timeline, at: unknown): void {
    if (this.nesting.is_within(child.nesting)) refuse(ADD, 'a timeline cannot contain itself, at any depth');
    const start = this.positions.place(at, ADD);
    this.positions.latest = {
      start,
      get end() {
        return after(start, child.length);
      },
    };
    this.nesting.adopt(child.nesting, start);
  }

  private place(tween: TweenAnimation, at: unknown): Entry {
    const { options, length: time } = tween;
    const where = label(ADD, tween.prop);
    const place = this.positions.place(at, where);
    const start = after(place, options.delay);
    const claim = options.from === undefined ? start : place;
    const entry = { tween, options, where, claim, start, duration: 0, end: start };
    entry.duration =
      typeof time === 'number' ? time : (this.speeds ??= new Speeds(this.head.table)).seconds_for(entry, time);
    entry.end = after(start, length_of(options, entry.duration));
    return entry;
  }

  private add_entry(entry: Entry): void {
    const { start, duration, end } = entry;
    const is_endless = end === Infinity;
    this.positions.latest = is_endless ? { start, end: after(start, duration) } : entry;
    this.nesting.add({ entries: [entry], last_event: is_endless ? start : end, end });
  }

  /** Names a time, by default the present end, for `at` and `seek`. */
  label(name: string, at?: TimelinePosition): this {
    const time = this.positions.add_label(name, at, 'Timeline.label');
    this.nesting.add({ last_event: time, end: time });
    return this;
  }

  /** Calls a function each time that a play crosses `at`, in either direction. By default that is the present end. */
  call(action: () => void, at?: TimelinePosition): this {
    const where = 'Timeline.call';
    check_function(action, 'the call', where);
    const time = this.positions.place(at, where);
    this.positions.latest = { start: time, end: time };
    this.nesting.add({ calls: [{ time, action }], last_event: time, end: time });
    return this;
  }

  /** Jumps to a time or a label, and writes the properties. It makes no calls. A play goes on from there. */
  seek(to: TimelinePosition): this {
    const where = 'Timeline.seek';
    this.head.seek(time_within(typeof to === 'string' ? this.positions.time_of(to, where) : to, this.length, where));
    return this;
  }

  /** Turns round where it is, whether or not it is playing. */
  reverse(): this {
    this.head.amend(() => (this.head.direction *= -1));
    return this;
  }

  /**
   * Plays from `time` to the end that it faces, and then any further cycles. It returns true if it got there, and false if
   * newer tweens took over all its channels, or a newer play took over the timeline.
   * @example yield* cutscene.seek(0).play();
   * @example yield* idle.play({ repeat: Infinity, repeat_mode: 'rewind' });
   */
  play(opts?: PlayOptions): Coroutine<boolean> {
    return new Play(this.head, read_play_options(opts)).as_coroutine();
  }
}
