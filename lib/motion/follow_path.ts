import type { Channel } from '../animation/channel.js';
import { check_object, expected, label, refuse, show } from '../errors.js';
import { adapter_of } from '../property/adapter.js';
import type { Mix } from '../property/mix.js';
import { find_property } from '../property/property.js';
import { is_list, is_object, type Key } from '../property/shape.js';
import type { Subject as Moved } from '../scheduler/description.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Layable, Layout } from '../timeline/layout.js';
import { is_returning, locate } from '../timing/cycle.js';
import { DEFAULTS, read_duration, read_options, type Duration, type Options } from '../timing/options.js';
import { plan } from '../tween/plan.js';
import { TweenAnimation } from '../tween/tween_animation.js';
import type { Eased, Path, Subject, TweenOptions } from '../tween/types.js';
import { Facing } from './facing.js';
import { MotionPath } from './route.js';

/** The options of `follow_path`. With `relative`, the path is added to the start value. */
export interface PathOptions extends Omit<TweenOptions, 'from' | 'lerp' | 'space' | 'additive'> {
  /**
   * A key or dotted path that turns with the path. A number gets the heading in radians: from +x towards +y on a flat
   * path, and about the y axis from +z on one in space. A quaternion points +z along the path, with +y up except over the
   * top of a loop. A three.js camera or light, which looks down -z, points that along it.
   */
  face?: string;
}

/** A tween to the path's end, whose channels take their values from the path. */
class PathTween extends TweenAnimation implements Layable {
  private readonly point: number[] = [];
  /** The weight that `point` is for. */
  private weight = NaN;
  private facing: readonly Channel[] = [];
  /** In a timeline, the cycle that is being shown. */
  private sought_cycle: number | undefined = undefined;

  /** @param props One vector, or a number for each axis. */
  constructor(
    obj: object,
    private readonly props: Key | readonly Key[],
    private readonly path: MotionPath,
    private readonly face: string | undefined,
  ) {
    super('follow_path', obj, typeof props === 'object' ? props.join(', ') : props, 0);
  }

  lay_in(layout: Layout, time: number, wait: number): number {
    return layout.add_tween(this, time, wait, {
      before_values: (elapsed, duration) => (this.sought_cycle = locate(this.options, duration, elapsed).cycle),
    });
  }

  override plan_course(): Channel[] {
    const { props, path, face, options } = this;
    const end = path.point_at(1);
    const channels =
      typeof props === 'object'
        ? props.map((prop, axis) => this.plan_of(prop, end[axis], options)[0])
        : this.plan_vector(props, end, options);
    channels.forEach((channel, axis) => (channel.mix = this.along(axis)));
    this.facing = face === undefined ? [] : this.plan_face(face);
    return [...channels, ...this.facing];
  }

  private along(axis: number): Mix<number> {
    const at = (from: number, _to: number, weight: number): number => {
      if (weight !== this.weight) this.path.point_at((this.weight = weight), this.point);
      return (this.options.relative ? from : 0) + this.point[axis];
    };
    return { at, gives_ends: true };
  }

  private plan_of(prop: Key, target: unknown, options: Options): Channel[] {
    return plan({ obj: this.obj, prop, where: this.where }, target, options);
  }

  /** Plans a move of the first `values.length` channels of a vector. */
  private plan_vector(prop: Key, values: number[], options: Options): Channel[] {
    const value = find_property(this.obj, prop, this).start_value(undefined, this);
    if (!is_object(value)) expected(this.where, 'the value', "a vector (for separate numbers, pass ['x', 'y'])", value);
    const target = Object.fromEntries(values.map((number, axis) => [is_list(value) ? axis : 'xyzw'[axis], number]));
    return this.plan_of(prop, target, options);
  }

  private plan_face(face: string): Channel[] {
    const property = find_property(this.obj, face, this);
    const value = property.start_value(undefined, this);
    if (typeof value !== 'number' && !(is_object(value) && ('w' in value || value.length === 4))) {
      refuse(this.where, `face must name an angle or a quaternion, but ${show(face)} holds ${show(value)}`);
    }
    const channels = is_object(value)
      ? this.plan_vector(face, [0, 0, 0, 1], DEFAULTS)
      : this.plan_of(face, 0, DEFAULTS);
    const is_backwards = [this.obj, property.owner].some((obj) => adapter_of(obj).rules.forward === '-z');
    const facing = new Facing(this.path, is_object(value), is_backwards ? -1 : 1);
    channels.forEach((channel, index) => {
      channel.mix = { at: (_from, _to, weight) => facing.at(weight, this.direction)[index], gives_ends: true };
    });
    return facing.has_heading ? channels : [];
  }

  /** 1 in a cycle that goes forwards, and -1 in one that heads back. */
  private get direction(): number {
    const { options } = this;
    return is_returning(options, this.sought_cycle ?? locate(options, this.duration, this.elapsed).cycle) ? -1 : 1;
  }

  override distance(): number {
    return this.path.length;
  }

  /** Once it has lost the position, it has no business turning the object. */
  protected override needs(channel: Channel): boolean {
    return !this.facing.includes(channel);
  }

  override subject(): Partial<Moved> {
    return { properties: [this.props].flat() };
  }
}

/**
 * Moves a vector along a path, at constant speed unless it is eased. It returns false if it was taken over.
 * @param prop The vector, or a property for each axis, such as `['x', 'y']`.
 * @example yield* follow_path(ship, 'position', spline_path(waypoints), { speed: 200 }, { face: 'rotation' });
 */
export function follow_path<O extends object, const P extends string | number, E extends string = string>(
  obj: Subject<O>,
  prop: Path<O, P> | readonly Path<O, P>[],
  path: MotionPath,
  duration: Duration,
  opts?: Eased<PathOptions, E>,
): Coroutine<boolean> {
  const props = (Array.isArray(prop) ? [...prop] : prop) as Key | Key[];
  const key = typeof props === 'object' ? props.join(', ') : props;
  const where = label('follow_path', key);
  check_object(obj, 'the object', where);
  if (!(path instanceof MotionPath)) expected(where, 'the path', 'from bezier_path or spline_path', path);
  if (typeof props === 'object' && props.length !== path.dimensions) {
    expected(where, 'the properties', `${path.dimensions}, one for each axis of the path`, props);
  }
  const { face, ...rest } =
    typeof opts === 'object' ? check_object(opts, 'options', where) : { easing: opts, face: undefined };
  const options = read_options(rest, where);
  if (options.from !== undefined || options.lerp || options.space || options.repeat_mode === 'incremental') {
    refuse(where, 'the path gives every value, so from, lerp, space and incremental do not apply');
  }
  return new PathTween(obj, props, path, face).animate_for(read_duration(duration, options, where), options);
}
