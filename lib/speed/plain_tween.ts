import { Phase } from '../animation/animation.js';
import { Claim, type Channel } from '../animation/channel.js';
import { Table } from '../animation/table.js';
import { store_value } from '../jit/store.js';
import { is_object, type Bag } from '../property/shape.js';
import { after } from '../timing/time.js';
import { TweenAnimation } from '../tween/tween_animation.js';
import { plan_plainly } from './plain_plan.js';

/**
 * The tween that `tween`, `tween_props` and `to` make, and the one fast path. It is plain if `plan_plainly` can plan it, and it
 * plays once, for some seconds, with no `relative`, `on_start` or `on_step`. Each method then does what the one that it overrides would,
 * with less work. On meeting anything out of the ordinary it calls that instead, having changed nothing.
 */
export class PlainTween extends TweenAnimation {
  is_plain = false;

  /** It keeps the plan that checks the call. */
  override check(): void {
    const { target, options, length } = this;
    const is_simple = options.repeat === 1 && !options.relative && (options.on_start ?? options.on_step) === undefined;
    let channels: Channel[] | undefined;
    try {
      if (is_simple && typeof length === 'number' && length > 0) channels = plan_plainly(this, target, options);
    } catch {
      // The general check meets the same error, and knows what to do with it.
    }
    if (channels === undefined) return super.check();
    this.is_plain = true;
    this.channels = channels;
    if (is_object(target)) this.target = copy_target(target);
  }

  protected override plan(): readonly Channel[] {
    this.is_plain &&= this.channels.every(is_as_planned);
    return this.is_plain ? this.channels : super.plan();
  }

  override find_parts(): readonly object[] | undefined {
    return this.is_plain && !this.channels.some(({ vector }) => vector) ? undefined : super.find_parts();
  }

  protected override enter(): boolean {
    const waits = this.options.delay > 0 || this.start_time !== undefined;
    if (waits || !this.can_start_plainly()) return super.enter();
    this.start_time = this.fiber.clock.now();
    return this.start_plainly(true);
  }

  protected override play(): boolean {
    if (this.phase !== Phase.WAITING || !this.can_start_plainly()) return super.play();
    this.claims.withdraw(this.channels, Claim.NONE);
    return this.start_plainly(false);
  }

  private can_start_plainly(): boolean {
    const { channels } = this;
    if (!this.is_plain || !this.is_live || this.life_test!(this.obj as never) !== true) return false;
    for (let index = 0; index < channels.length; index++) {
      if (channels[index].claim === Claim.LOST || !is_as_planned(channels[index])) return false;
    }
    return true;
  }

  /** Does the rest of `enter`, and all of `play`. */
  private start_plainly(is_new: boolean): boolean {
    const { channels, claims, fiber } = this;
    this.phase = Phase.CLAIMED;
    this.needed = channels.length;
    for (let index = 0; index < channels.length; index++) channels[index].animation = this;
    for (let index = 0; index < channels.length; index++) claims.claim(channels[index], Claim.HOLDING, is_new);
    // A takeover may have run a user's setter, which may have done anything.
    if (!this.is_live || claims.overlays !== undefined) return super.play();
    for (let index = 0; index < channels.length; index++) {
      const channel = channels[index];
      const from = channel.shown;
      if (channel.term !== undefined || !Number.isFinite(from)) return super.play();
      channel.from = from;
    }
    // The numbers of a vector target are now in the channels, so its copy can be freed.
    if (this.prop !== undefined) this.target = undefined;
    this.phase = Phase.PLAYING;
    Table.of(fiber.clock.timebase).add(this);
    fiber.sleep(after(this.start_time, this.duration), true);
    return true;
  }

  protected override write_channels(weight: number): void {
    const { channels } = this;
    const is_final = weight === 1 && this.is_plain && this.claims.overlays === undefined;
    if (!is_final || !channels.every(is_direct)) return super.write_channels(weight);
    for (let index = 0; index < channels.length; index++) {
      const { claim, site, object, key, to } = channels[index];
      if (claim !== Claim.LOST) store_value(site, object, key, to);
    }
  }
}

/** For a timeline: the plan that checked the call, if that still holds and has not been taken. */
export function take_plan(tween: TweenAnimation): Channel[] | undefined {
  if (!(tween instanceof PlainTween && tween.is_plain)) return undefined;
  tween.is_plain = false;
  return tween.channels.every(is_as_planned) ? (tween.channels as Channel[]) : undefined;
}

function copy_target(target: Bag): Bag {
  const copy = { ...target };
  for (const key in copy) if (is_object(copy[key])) copy[key] = { ...copy[key] };
  return copy;
}

/** Whether a channel is written straight to its object. */
const is_direct = ({ term, vector }: Channel): boolean =>
  term === undefined && (vector === undefined || (!vector.assigns && !vector.is_stale));

/** Whether planning afresh would give the same channel, unless its object has been frozen or adapted since the call. */
function is_as_planned({ object, key, vector }: Channel): boolean {
  if (vector?.host !== undefined && vector.host[vector.key] !== object) return false;
  return typeof object[key] === 'number';
}
