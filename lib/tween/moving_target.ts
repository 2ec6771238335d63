import { match } from '../animation/channel_lists.js';
import { refuse } from '../errors.js';
import { read_plain_answer } from '../speed/plain_plan.js';
import type { TweenAnimation } from './tween_animation.js';

/** Asks a tween's function target, and returns its answer for each channel. */
export function ask_target(tween: TweenAnimation): readonly unknown[] {
  const { aimed } = tween;
  const answer = (tween.target as () => unknown)();
  const numbers = read_plain_answer(tween, aimed, answer);
  if (numbers) return numbers;
  const fresh = tween.plan_to(() => answer, tween.options);
  const targets = match(aimed, fresh).map((channel) => channel?.to);
  if (targets.includes(undefined))
    refuse(tween.where, `the target function must keep returning ${aimed.map(({ key }) => key).join(', ')}`);
  return targets;
}
