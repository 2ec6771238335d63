import { Attitude, level_side, roll_between } from './attitude.js';
import type { MotionPath, Triple } from './route.js';

/** By path, since many objects may follow one. An angle cannot be upside down, and a quaternion can. */
const for_angles = new WeakMap<MotionPath, Attitude>();
const for_quaternions = new WeakMap<MotionPath, Attitude>();

function attitude_of(path: MotionPath, is_quaternion: boolean): Attitude {
  const known = is_quaternion ? for_quaternions : for_angles;
  if (!known.has(path)) known.set(path, new Attitude(path, is_quaternion));
  return known.get(path)!;
}

/** Writes the quaternion with these z and x axes into `out`, as a yaw, then a pitch, then a roll. */
function turn_to(direction: Triple, side: Triple, out: number[]): void {
  const yaw = Math.atan2(direction[0], direction[2]) / 2;
  const pitch = -Math.atan2(direction[1], Math.hypot(direction[0], direction[2])) / 2;
  const roll = roll_between(level_side(direction), side, direction) / 2;
  const [x, y] = [Math.cos(yaw) * Math.sin(pitch), Math.sin(yaw) * Math.cos(pitch)];
  const [z, w] = [-Math.sin(yaw) * Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  const [sine, cosine] = [Math.sin(roll), Math.cos(roll)];
  out[0] = x * cosine + y * sine;
  out[1] = y * cosine - x * sine;
  out[2] = z * cosine + w * sine;
  out[3] = w * cosine - z * sine;
}

/** Works out the angle or the quaternion that points the way that a path is heading. */
export class Facing {
  /** An angle on a flat path needs none. */
  private readonly attitude: Attitude | undefined = undefined;
  private readonly direction: number[] = [];
  private readonly turned: number[] = [];
  /** What `turned` is for. */
  private weight = NaN;
  private sign = 0;

  /** @param forward 1 if the object's front is +z, and -1 if it is -z. */
  constructor(
    private readonly path: MotionPath,
    private readonly is_quaternion: boolean,
    private readonly forward: number,
  ) {
    if (path.length && (is_quaternion || path.dimensions === 3)) this.attitude = attitude_of(path, is_quaternion);
  }

  /** A path of no length leads nowhere, and one that is all vertical has no angle about the y axis. */
  get has_heading(): boolean {
    return this.path.length > 0 && (this.is_quaternion || !this.attitude?.is_vertical);
  }

  /**
   * The angle, or the quaternion's four numbers. Read them at once.
   * @param sign 1 while it goes forwards, and -1 on the way back.
   */
  at(weight: number, sign: number): readonly number[] {
    if (weight !== this.weight || sign !== this.sign) {
      this.turn(weight, sign * (this.path.dimensions === 3 ? this.forward : 1));
    }
    this.weight = weight;
    this.sign = sign;
    return this.turned;
  }

  private turn(weight: number, sign: number): void {
    const { path, attitude, turned } = this;
    if (!attitude) {
      const [x, y] = path.direction_at(weight, this.direction);
      turned[0] = Math.atan2(y * sign, x * sign);
      return;
    }
    const direction = attitude.direction_at(weight);
    const [x, y, z] = attitude.side_at(weight, direction);
    if (this.is_quaternion)
      turn_to(direction.map((part) => part * sign) as Triple, [x * sign, y * sign, z * sign], turned);
    else turned[0] = Math.atan2(-z * sign, x * sign);
  }
}
