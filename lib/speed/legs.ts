import type { Animation } from '../animation/animation.js';
import { Curve } from '../easing/curve.js';
import type { Span } from './span.js';

/** Makes the span that of the leg under way, if that goes in a straight line along a built-in curve, and nothing else eases it. */
export function narrow_to_leg(span: Span, { options, channels, fiber }: Animation): void {
  // How fast the weight changes.
  const rate = span.direction * span.scale;
  if (!rate || options.curve !== Curve.LINEAR || options.repeat_mode === 'incremental') return;
  const weight = span.weight + rate * (fiber.clock.timebase.now - span.origin);
  const { start, end, timing } = channels[0].mix!.leg_at!(weight);
  if (timing.curve === Curve.CUSTOM || channels.some(({ term, mix }) => term ?? mix!.leg_at!(weight).ends.mix)) return;
  span.origin += (start - span.weight) / rate;
  span.scale = rate / (end - start);
  span.weight = 0;
  span.direction = 1;
  span.curve = timing.curve;
  span.leg_weight = weight;
}
