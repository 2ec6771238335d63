import type { Channel } from '../animation/channel.js';
import { check_function, expected, label, refuse } from '../errors.js';
import { is_alive } from '../property/alive.js';
import type { Key } from '../property/shape.js';
import { Effect, type Coroutine } from '../scheduler/effect.js';
import type { Duration } from '../timing/options.js';
import type { TweenAnimation } from '../tween/tween_animation.js';
import type {
  Eased,
  OptionsFor,
  Path,
  PropsOptions,
  Subject,
  Target,
  Targets,
  TweenOptions,
  ValueAt,
} from '../tween/types.js';
import { ADD, read_at, read_last, read_tween } from './arguments.js';
import { progress_at, time_at_progress, time_within } from './checks.js';
import { Child } from './contents.js';
import { Side, type Entry } from './entry.js';
import { EntryTable } from './entry_table.js';
import { Layout } from './layout.js';
import { read_child_options, read_play_options, type ChildOptions, type PlayOptions } from './options.js';
import { Play } from './play.js';
import { Playhead } from './playhead.js';
import { Positions, type TimelinePosition } from './positions.js';

interface At {
  /** Where it goes: seconds, a label, or a relative position such as `'<'` or `'+=0.2'`. By default, the end. */
  at?: TimelinePosition;
}

/** The options of a timeline entry that moves a `V`: a tween's, with `at`. */
export interface EntryOptions<V = number> extends TweenOptions<V>, At {}

/**
 * Tweens of many properties, laid out in time. It can be sought to any moment, or played either way as a coroutine.
 * A property's start value is read once, at the first `seek` or `play` after it is added.
 * @example
 * const menu = new Timeline().to(panel, { x: 0 }, 0.4, ease_out_quad).add(shake(camera, 'x', 8, 0.3), { at: '<' });
 * yield* menu.play();
 * yield* menu.reverse().play();
 */
export class Timeline {
  private readonly head = new Playhead();
  private readonly positions = new Positions(this.head);
  /** A scratch table, which measures speeds and springs without fixing the timeline's own start values. */
  private draft: EntryTable | undefined = undefined;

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
   * Nests another timeline, with whatever is added to that later.
   * @example intro.add(idle, { repeat: Infinity, repeat_mode: 'rewind' });
   */
  add(child: Timeline, opts?: ChildOptions): this;
  /**
   * Adds a coroutine that has not been started, and whose length is known beforehand: a tween, chain, path, spring, shake or
   * wait, or an `all`, `sequence` or `stagger` of those.
   * @example intro.add(stagger(0.05, items.map(pop)), { at: '-=0.1' });
   */
  add(child: Timeline | Coroutine, opts?: At): this;
  add(...args: unknown[]): this {
    const [first, prop] = args;
    // A timeline may be the object of an entry too, which moves its `progress`.
    if (first instanceof Timeline && args.length < 4) return this.nest(first, read_last(args));
    if (first instanceof Effect || (args.length < 3 && typeof prop !== 'string'))
      return this.lay_out(ADD, this.positions.place(read_at(args), ADD), (layout, time) => layout.add(first, time));
    if (prop === undefined) expected(ADD, 'the property', 'a key or a path', prop);
    return this.add_tween(...read_tween(ADD, first as object, prop as Key, args.slice(2)));
  }

  /**
   * Adds a `tween_props`, by default at the end.
   * @param opts An easing, or a tween's options with `at`.
   * @example intro.to(panel, { y: 0, alpha: 1 }, 0.3, { easing: 'back.out', at: '-=0.1' });
   */
  to<O extends object, E extends string = string>(
    obj: Subject<O>,
    targets: NoInfer<Targets<O, boolean>>,
    duration: Duration,
    opts?: Eased<PropsOptions<O> & At, E>,
  ): this;
  /** Adds a `tween_props`. With a `lerp`, the properties may be booleans. */
  to<O extends object, E extends string = string>(
    obj: Subject<O>,
    targets: NoInfer<Targets<O>>,
    duration: Duration,
    opts: Eased<PropsOptions<O> & At, E> & { lerp: object },
  ): this;
  to(obj: object, ...rest: unknown[]): this {
    return this.add_tween(...read_tween('Timeline.to', obj, undefined, rest));
  }

  private add_tween(tween: TweenAnimation, at: unknown): this {
    const { name, prop } = tween;
    return this.lay_out(name, this.positions.place(at, label(name, prop)), (layout, time) =>
      layout.add_tween(tween, time, 0),
    );
  }

  /** Adds all of something, or else none of it. `lay` returns when that ends. */
  private lay_out(caller: string, time: number, lay: (layout: Layout, time: number) => number): this {
    const { contents } = this.head;
    const { length } = contents.items;
    const layout = new Layout(caller, contents.items, (entry) => this.try_entry(entry));
    let end: number;
    try {
      end = lay(layout, time);
    } catch (error) {
      contents.take_back(length);
      throw error;
    }
    layout.retire();
    this.positions.latest = { start: layout.start ?? time, finite_end: Math.max(layout.finite_end, time) };
    contents.extend(end, Math.max(layout.last_event, time));
    return this;
  }

  private try_entry(entry: Entry): Channel[] {
    const { flat, table } = this.head;
    return (this.draft ??= new EntryTable(flat, () => (this.head.is_invalid ? undefined : table))).try_entry(
      flat.place(entry),
      is_alive,
    );
  }

  private nest({ head: { contents } }: Timeline, opts: ChildOptions): this {
    const { at, repeating, speed, reversed } = read_child_options(opts, ADD);
    if (this.head.contents.is_within(contents)) refuse(ADD, 'a timeline cannot contain itself, at any depth');
    if (contents.length === Infinity && (repeating.repeat > 1 || reversed))
      refuse(ADD, 'the timeline is endless, so it has no end to repeat or reverse from', RangeError);
    const child = new Child(contents, this.positions.place(at, ADD), repeating, speed, reversed);
    this.positions.latest = child;
    this.head.contents.adopt(child);
    return this;
  }

  /** Names a time, by default the present end, for `at` and `seek`. */
  label(name: string, at?: TimelinePosition): this {
    const time = this.positions.add_label(name, at, 'Timeline.label');
    this.head.contents.extend(time, time);
    return this;
  }

  /** Calls a function each time that a play crosses `at`, in either direction. By default that is the present end. */
  call(action: () => void, at?: TimelinePosition): this {
    const where = 'Timeline.call';
    check_function(action, 'the call', where);
    const time = this.positions.place(at, where);
    this.positions.latest = { start: time, finite_end: time };
    this.head.contents.items.push({ kind: 'call', time, side: Side.ON, action });
    this.head.contents.extend(time, time);
    return this;
  }

  /** Jumps to a time or a label, and writes the properties. It makes no calls. A play goes on from there. */
  seek(to: TimelinePosition): this {
    const where = 'Timeline.seek';
    this.head.seek(time_within(typeof to === 'string' ? this.positions.time_of(to, where) : to, this.length, where));
    return this;
  }

  /** Forgets the start values, so that the next `seek` or `play` reads them afresh. It writes nothing, and keeps `time`. */
  invalidate(): this {
    this.head.is_invalid = true;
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
