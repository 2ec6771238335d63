import { check_object, expected, label, refuse, show } from '../errors.js';
import type { Coroutine } from '../runtime/operation.js';
import { is_returning, locate } from '../timing/cycle.js';
import { DEFAULTS, read_duration, read_options, type Duration, type Options } from '../timing/options.js';
import { PartsMotion } from '../tween/parts_motion.js';
import type { Eased, Path, Subject, TweenOptions } from '../tween/types.js';
import { is_alive } from '../values/alive.js';
import type { Part } from '../values/part.js';
import { plan, start_value } from '../values/plan.js';
import { find_property } from '../values/property.js';
import { is_list, is_object, type Key } from '../values/shape.js';
import { MotionPath } from './route.js';

/** The options of `follow_path`. With `relative`, the path is added to the start value. */
export interface PathOptions extends Omit<TweenOptions, 'from' | 'lerp' | 'space'> {
  /**
   * A key or dotted path that turns with the path. A number gets the heading in radians: from +x towards +y on a flat
   * path, and about the y axis from +z on one in space. A quaternion points +z along the path, with +y up.
   */
  face?: string;
}

/** Plans a move of the first `values.length` channels of a vector. */
function plan_vector(obj: object, prop: Key, values: number[], options: Options, where: string): Part[] {
  const value = start_value(find_property(obj, prop, where), undefined, where);
  if (!is_object(value)) expected(where, 'the value', "a vector (for separate numbers, pass ['x', 'y'])", value);
  const target = Object.fromEntries(values.map((number, axis) => [is_list(value) ? axis : 'xyzw'[axis], number]));
  return plan(obj, prop, target, options, where);
}

/** Writes the turn for a direction into `out`: one angle, or a quaternion of yaw and then pitch. */
function turn(direction: number[], sign: number, out: number[]): number[] {
  const x = direction[0] * sign;
  const y = direction[1] * sign;
  const z = (direction[2] ?? 0) * sign;
  if (out.length === 1) out[0] = direction.length === 2 ? Math.atan2(y, x) : Math.atan2(x, z);
  else {
    const yaw = Math.atan2(x, z) / 2;
    const pitch = -Math.atan2(y, Math.hypot(x, z)) / 2;
    out[0] = Math.cos(yaw) * Math.sin(pitch);
    out[1] = Math.sin(yaw) * Math.cos(pitch);
    out[2] = -Math.sin(yaw) * Math.sin(pitch);
    out[3] = Math.cos(yaw) * Math.cos(pitch);
  }
  return out;
}

/** A tween to the path's end, whose parts take their values from the path. */
class PathMotion extends PartsMotion {
  path!: MotionPath;
  /** One vector, or a number for each axis. */
  props!: Key | readonly Key[];
  face: string | undefined = undefined;
  private facing: Part | undefined = undefined;
  /** 1 while it goes forwards, and -1 on the way back. */
  private sign = 0;

  override plan(): Part[] {
    const { obj, props, options, where, face } = this;
    const end = this.path.point_at(1);
    const parts =
      typeof props === 'object'
        ? props.flatMap((prop, axis) => plan(obj, prop, end[axis], options, where))
        : plan_vector(obj, props, end, options, where);
    if (face === undefined) return parts;
    const value = start_value(find_property(obj, face, where), undefined, where);
    if (typeof value !== 'number' && !(is_object(value) && ('w' in value || value.length === 4))) {
      refuse(where, `face must name an angle or a quaternion, but ${show(face)} holds ${show(value)}`);
    }
    [this.facing] = is_object(value)
      ? plan_vector(obj, face, [0, 0, 0, 1], DEFAULTS, where)
      : plan(obj, face, 0, DEFAULTS, where);
    // The turn has its own mix, and `relative` does not apply to it.
    this.facing.blend = undefined;
    return [...parts, this.facing];
  }

  protected override read(): number {
    super.read();
    const { path, facing } = this;
    const point: number[] = [];
    let axes = 0;
    for (const part of this.parts) {
      if (part === facing) continue;
      const first_axis = axes;
      const origin = part.from.map((start) => (this.options.relative ? start : 0));
      axes += origin.length;
      part.blend = (_from, _to, weight, out) => {
        path.point_at(weight, point);
        for (let index = 0; index < origin.length; index++) out[index] = origin[index] + point[first_axis + index];
      };
      part.blend(part.from, part.to, 0, part.from);
    }
    if (facing) facing.blend = (_from, _to, weight, out) => turn(path.direction_at(weight, point), this.sign, out);
    return path.length;
  }

  /** Turns the face round for a cycle that heads back. */
  private steer(): void {
    const { facing, options } = this;
    if (!facing) return;
    const sign = is_returning(options, locate(options, this.duration as number, this.elapsed).cycle) ? -1 : 1;
    if (sign === this.sign) return;
    this.sign = sign;
    turn(this.path.direction_at(0), sign, facing.from);
    turn(this.path.direction_at(1), sign, facing.to);
  }

  protected override put(weight: number): void {
    this.steer();
    super.put(weight);
  }

  override value_at(anchor: object, key: Key, weight: number): number | undefined {
    this.steer();
    return super.value_at(anchor, key, weight);
  }

  protected override refresh(): void {
    this.steer();
    super.refresh();
  }

  /** Once it has lost the position, it has no business turning the object. */
  protected override give_up(anchor: object, key: Key): boolean {
    return super.give_up(anchor, key) || this.parts.every((part) => part === this.facing || part.is_lost);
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
  const motion = new PathMotion(obj, key, path, read_duration(duration, options, where), options, undefined);
  Object.assign(motion, { where, path, props, face });
  if (is_alive(obj)) motion.plan();
  return motion.as_coroutine();
}
