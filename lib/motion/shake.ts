import { smoothstep } from '../easing/makers.js';
import { check_amount, check_finite, check_object, check_options, check_positive, label, refuse } from '../errors.js';
import { State, type Coroutine } from '../runtime/operation.js';
import { Routine } from '../runtime/routine.js';
import { DEFAULTS } from '../timing/options.js';
import { after } from '../timing/time.js';
import type { Mixable, Path, Subject, Target, ValueAt } from '../tween/types.js';
import { is_alive } from '../values/alive.js';
import { lerp } from '../values/lerp.js';
import type { Part } from '../values/part.js';
import { plan } from '../values/plan.js';
import { channels_of, type Key } from '../values/shape.js';
import { snapshot } from '../values/snapshot.js';
import { Offsets, type Layer, type Source } from './offsets.js';

/** The options of `shake`. */
export interface ShakeOptions {
  /** The same seed gives the same shake. 0 by default. */
  seed?: number;
  /** How many times a second it heads for a new spot. 25 by default. */
  frequency?: number;
}

/** From -1 to 1, for a channel at some seconds in. */
type Wave = (seconds: number, channel: number) => number;

/** A wave on top of a property, which dies away over its duration. */
export class Wobble extends Routine<boolean> implements Source {
  start = 0;
  private readonly amounts: number[] = [];
  private readonly layers: Layer[] = [];
  private readonly amount: unknown;

  constructor(
    readonly name: string,
    readonly obj: object,
    readonly key: Key,
    amount: unknown,
    readonly duration: number,
    private readonly wave: Wave,
  ) {
    super();
    check_object(obj, 'the object', name, key);
    check_amount(duration, 'duration', name, key);
    this.amount = snapshot(amount, DEFAULTS);
    if (is_alive(obj)) this.plan();
  }

  private plan(): Part[] {
    const where = label(this.name, this.key);
    const parts = plan(this.obj, this.key ?? '', this.amount, DEFAULTS, where);
    for (const part of parts) {
      part.read(DEFAULTS);
      if (part.blend || part.lerp)
        refuse(where, 'nothing can be added to a quaternion or a packed colour; use an angle or a number');
    }
    return parts;
  }

  begin(): void {
    const { engine, clock } = this.fiber;
    if (!this.duration) return this.wake();
    this.start = clock.now();
    this.fiber.sleep(after(this.start, this.duration));
    for (const part of engine.is_alive(this.obj) ? this.plan() : []) {
      part.probe();
      // A vector that a tween has been given directly must stay where it is.
      const { holder } = part;
      if (channels_of(holder).some((key) => engine.claims.get(holder, key)?.obj === holder)) part.stay();
      part.keys.forEach((key, index) => {
        if (this.state !== State.RUNNING || !part.to[index]) return;
        this.layers.push(Offsets.of(engine).add(this, this.amounts.push(part.to[index]) - 1, part, key));
      });
    }
  }

  offset(channel: number): number {
    const seconds = this.fiber.clock.now() - this.start;
    return this.amounts[channel] * this.wave(seconds, channel) * Math.max(1 - seconds / this.duration, 0) ** 2;
  }

  override wake(): void {
    this.stop();
    this.settle(this.fiber.engine.is_alive(this.obj));
  }

  override stop(): void {
    for (const layer of this.layers.splice(0)) Offsets.of(this.fiber.engine).remove(this, layer);
  }
}

/** Stirs a number into a 32-bit hash. */
function stir(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

/**
 * Jitters a property by up to `strength`, dying away. It adds on top of whatever tween holds the property, and leaves
 * nothing behind. It returns false if the object has died.
 * @param strength A number for every channel, or one for each channel to shake.
 * @example scheduler.start(shake(camera, 'position', { x: 12, y: 8 }, 0.4));
 */
export function shake<O extends object, const P extends string | number>(
  obj: Subject<O>,
  prop: Path<O, P>,
  strength: NoInfer<Target<Mixable<ValueAt<O, P>>>>,
  duration: number,
  opts: ShakeOptions = {},
): Coroutine<boolean> {
  const where = label('shake', prop);
  check_options(opts, ['seed', 'frequency'], where);
  const seed = check_finite(opts.seed ?? 0, 'seed', where);
  const frequency = check_positive(opts.frequency ?? 25, 'frequency', where);
  // The fraction counts too, so that a random number from 0 to 1 makes a seed.
  const hash = stir(stir(1, seed), (seed % 1) * 2 ** 32);
  const spot = (index: number, channel: number): number => index && stir(stir(hash, channel), index) / 2 ** 31;
  const wave: Wave = (seconds, channel) => {
    const index = Math.floor(seconds * frequency);
    return lerp(spot(index, channel), spot(index + 1, channel), smoothstep(seconds * frequency - index));
  };
  return new Wobble('shake', obj, prop as P, strength, duration, wave).as_coroutine();
}

/** The top of sin(3πp)(1 - p)², which a punch is divided by so that it peaks at its amount. */
const PUNCH_PEAK = 0.716_397;

/**
 * Kicks a property out by `amount`, then lets it swing back and settle. Like `shake`, it adds on top of any tween.
 * @example scheduler.start(punch(button, 'scale', 0.2, 0.3));
 */
export function punch<O extends object, const P extends string | number>(
  obj: Subject<O>,
  prop: Path<O, P>,
  amount: NoInfer<Target<Mixable<ValueAt<O, P>>>>,
  duration: number,
): Coroutine<boolean> {
  const wave: Wave = (seconds) => Math.sin((3 * Math.PI * seconds) / duration) / PUNCH_PEAK;
  return new Wobble('punch', obj, prop as P, amount, duration, wave).as_coroutine();
}
