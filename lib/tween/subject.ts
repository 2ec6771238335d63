import type { Animation } from '../animation/animation.js';
import { is_object } from '../property/shape.js';
import type { Subject } from '../scheduler/description.js';
import type { TweenAnimation } from './tween_animation.js';

/** What an animation moves. It is no method, so that only those who describe animations bundle it. */
export function subject_of(animation: Animation): Subject {
  const { name, obj, prop, target, channels } = animation as TweenAnimation;
  const properties =
    prop !== undefined ? [prop] : is_object(target) ? Object.keys(target) : channels.map(({ key }) => key);
  return { name, objects: [obj], properties, ...animation.subject?.() };
}
