import type { EasingName } from '../easing/names.js';
import { curve_named, type NamedCurve } from '../easing/spelling.js';
import type { RepeatMode } from '../timing/cycle.js';

/** A tween in the `rig.anim.tween` format, as it is stored. */
export interface StoredTween {
  /** The entity's id, or null for none. */
  target: string | null;
  /** A name or a dotted path. `x`, `y`, `z`, `w` and `r`, `g`, `b`, `a` also index arrays. */
  propertyKey: string;
  from: number;
  to: number;
  /** Seconds for one cycle. With 0 or less, it finishes at once. */
  duration: number;
  /** Seconds played, 0 by default. Below 0, it holds `from` until it gets there. */
  elapsed?: number;
  /** Linear by default. The other three are the quadratic curves. */
  easing?: 'linear' | 'ease-in' | 'ease-out' | 'ease-in-out';
  /** Repeats for ever. */
  loop?: boolean;
  /** True by default. The system leaves it alone while this is false, and sets that when it finishes. */
  playing?: boolean;
}

/**
 * A tween as plain data: the stored format, with any easing name and a tween's repeats. This is all of its state, and
 * any field may be edited between updates.
 * @example const fade: TweenComponent = { target: 'hero', propertyKey: 'alpha', from: 1, to: 0, duration: 0.5 };
 */
export interface TweenComponent<Id = string> extends Omit<StoredTween, 'target' | 'easing'> {
  /** What the system's `resolve` is asked for, or null for none. */
  target: Id | null;
  /** A name of the format's, or any other easing name. */
  easing?: StoredTween['easing'] | EasingName | (string & {});
  /** Total plays, or -1 for endless. `loop: true` overrides it. */
  repeat?: number;
  /** `'restart'` by default. */
  repeat_mode?: RepeatMode;
}

/** The format's own easing names, in the order of a curve's variants. */
export const STORED_EASINGS = ['linear', 'ease-in', 'ease-out', 'ease-in-out'] as const;

/** The curve that a component's `easing` names, if any. */
export function curve_for(easing: unknown = 'linear'): NamedCurve | undefined {
  return typeof easing === 'string' ? curve_named(easing) : undefined;
}
