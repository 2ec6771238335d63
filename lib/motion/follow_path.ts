import { Animation } from '../animation/animation.js';
import { link, list_of, type Output } from '../animation/output.js';
import { check_object, expected, label, refuse, show, type Source } from '../errors.js';
import { adapter_of } from '../property/adapter.js';
import type { Binding } from '../property/binding.js';
import { Interpolator, Mix } from '../property/interpolator.js';
import { find_property } from '../property/property.js';
import { is_list, is_object, type Key } from '../property/shape.js';
import type { Subject as Moved } from '../scheduler/description.js';
import type { Coroutine } from '../scheduler/effect.js';
import { is_returning, locate } from '../timing/cycle.js';
import { DEFAULTS, read_duration, read_options, type Duration, type Options } from '../timing/options.js';
import { plan, type Plan } from '../tween/plan.js';
import { TweenMotion } from '../tween/tween_motion.js';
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

/** Takes some axes of a position from a path. */
class Along extends Interpolator {
  private readonly point: number[] = [];
  /** What is added to the path, for each channel. */
  private origin: number[] = [];
  /** The weight that `point` is for. */
  private weight = NaN;

  /** @param ends Its targets are the path's end. */
  constructor(
    ends: number[],
    private readonly path: MotionPath,
    private readonly first_axis: number,
  ) {
    super(ends);
  }

  override get kind(): Mix {
    return Mix.OTHER;
  }

  override read(binding: Binding, options: Options, source: Source): void {
    super.read(binding, options, source);
    this.origin = binding.layout.keys.map((_, index) => (options.relative ? this.from(index) : 0));
    this.origin.forEach((_, index) => (this.ends[2 * index] = this.mix(index, 0)));
  }

  override mix(index: number, weight: number): number {
    if (weight !== this.weight) this.path.point_at((this.weight = weight), this.point);
    return this.origin[index] + this.point[this.first_axis + index];
  }
}

/** A tween to the path's end, whose outputs take their values from the path. */
class PathMotion extends TweenMotion {
  private facing: Plan | undefined = undefined;

  /** @param props One vector, or a number for each axis. */
  constructor(
    obj: object,
    private readonly props: Key | readonly Key[],
    private readonly path: MotionPath,
    private readonly face: string | undefined,
  ) {
    super('follow_path', obj, typeof props === 'object' ? props.join(', ') : props, 0);
  }

  protected override get is_straight(): boolean {
    return false;
  }

  protected override plan_for(_target: unknown, options: Options): Plan {
    const { props, path, face } = this;
    const end = path.point_at(1);
    const plans =
      typeof props === 'object'
        ? props.map((prop, axis) => this.plan_of(prop, end[axis], options))
        : [this.plan_vector(props, end, options)];
    plans.forEach((output, axis) => (output.sampler = new Along(output.sampler!.ends, path, axis)));
    const facing = face === undefined ? undefined : this.plan_face(face);
    if ((facing?.sampler as Facing | undefined)?.has_heading) plans.push((this.facing = facing!));
    return link(plans.flatMap(list_of))!;
  }

  private plan_of(prop: Key, target: unknown, options: Options): Plan {
    return plan({ obj: this.obj, prop, where: this.where }, target, options);
  }

  /** Plans a move of the first `values.length` channels of a vector. */
  private plan_vector(prop: Key, values: number[], options: Options): Plan {
    const value = find_property(this.obj, prop, this).start_value(undefined, this);
    if (!is_object(value)) expected(this.where, 'the value', "a vector (for separate numbers, pass ['x', 'y'])", value);
    const target = Object.fromEntries(values.map((number, axis) => [is_list(value) ? axis : 'xyzw'[axis], number]));
    return this.plan_of(prop, target, options);
  }

  private plan_face(face: string): Plan {
    const property = find_property(this.obj, face, this);
    const value = property.start_value(undefined, this);
    if (typeof value !== 'number' && !(is_object(value) && ('w' in value || value.length === 4))) {
      refuse(this.where, `face must name an angle or a quaternion, but ${show(face)} holds ${show(value)}`);
    }
    const output = is_object(value) ? this.plan_vector(face, [0, 0, 0, 1], DEFAULTS) : this.plan_of(face, 0, DEFAULTS);
    const is_backwards = [this.obj, property.owner].some((obj) => adapter_of(obj).rules.forward === '-z');
    output.sampler = new Facing(output.sampler!.ends, this.path, is_backwards ? -1 : 1);
    return output;
  }

  override distance(): number {
    return this.path.length;
  }

  /** Turns the face round for a cycle that heads back. */
  override before_write({ options, duration, elapsed }: Animation, weight: number): number {
    const facing = this.facing?.sampler as Facing | undefined;
    if (facing) facing.sign = is_returning(options, locate(options, duration, elapsed).cycle) ? -1 : 1;
    return weight;
  }

  /** Once it has lost the position, it has no business turning the object. */
  override needs(output: Output): boolean {
    return output !== this.facing;
  }

  override describe(): Moved {
    return { ...super.describe(), properties: [this.props].flat() };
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
  const motion = new PathMotion(obj, props, path, face);
  return new Animation(motion, read_duration(duration, options, where), motion.check(options)).as_coroutine();
}
