/** Puts what tasks and effects say of themselves into words. */
import { Phase, type Animation } from '../animation/animation.js';
import { Standing } from '../animation/claimant.js';
import type { Description, Subject } from '../scheduler/description.js';
import type { Effect } from '../scheduler/effect.js';
import { Role, type Fiber } from '../scheduler/fiber.js';
import { time_left } from '../scheduler/sleeper.js';
import { locate } from '../timing/cycle.js';
import { subject_of } from '../tween/subject.js';
import type { MotionInfo, TaskNode } from './types.js';
import { clip, name_of, seconds } from './words.js';

type Waiting = Pick<TaskNode, 'waits_for' | 'motion'>;

/** Whether a branch is only the way that its parent's wait is built, and so is not worth a line of its own. */
export const is_plumbing = (fiber: Fiber): boolean => fiber.effect?.describe().kind === 'until';

/** How a sentence refers to a task. */
export const called = ({ name }: Fiber): string => (name ? `'${clip(String(name))}'` : 'an unnamed task');

/** Everything about a task but its children. */
export function describe_task(fiber: Fiber): TaskNode {
  const { parent, state } = fiber;
  const owner = parent ? undefined : fiber.owner;
  return {
    kind: !parent ? 'task' : fiber.role & Role.BRANCH ? 'branch' : 'fork',
    name: String(fiber.name),
    state: state === 'running' && fiber.clock.held ? 'paused' : state,
    time: fiber.time,
    speed: fiber.speed,
    skipping: fiber.runtime.skips.has(fiber),
    ...(owner?.value !== undefined && { owner: name_of(owner.value) }),
    ...(owner?.key !== undefined && { key: name_of(owner.key) }),
    ...describe_wait(fiber),
    children: [],
    omitted: 0,
  };
}

function describe_wait(fiber: Fiber): Waiting {
  const { effect, last_child } = fiber;
  if (!effect) return { waits_for: fiber.is_in_mid_step ? 'nothing' : 'its turn' };
  if (last_child && is_plumbing(last_child)) return describe_wait(last_child);
  const description = effect.describe();
  if (description.kind === 'animation') return describe_animation(description.animation);
  return { waits_for: describe_flow(description, fiber) };
}

function describe_flow(description: Exclude<Description, { kind: 'animation' }>, fiber: Fiber): string {
  switch (description.kind) {
    case 'wait':
      if (description.seconds === Infinity) return 'wait, for ever';
      return `wait, ${seconds(time_left(fiber) ?? 0)} left of ${seconds(description.seconds)}`;
    case 'until':
      return `until ${clip(description.predicate.name || String(description.predicate))}`;
    case 'frame':
      return 'the next frame';
    case 'outside':
      return name_source(description.source);
    case 'join':
      return `the end of ${called(description.task)}`;
    case 'group': {
      const { name, count } = description;
      if (!count) return name;
      const of_total = count.total < Infinity ? ` of ${count.total}` : '';
      return `${name}, ${count.unit === 'left' ? `${count.value}${of_total} left` : `${count.unit} ${count.value}${of_total}`}`;
    }
    default:
      return description.kind;
  }
}

function name_source(source: Extract<Description, { kind: 'outside' }>['source']): string {
  if (typeof source === 'function') return clip(source.name) || 'a callback';
  return typeof source === 'string'
    ? source
    : source.event === undefined
      ? 'an event'
      : `the event ${name_of(source.event)}`;
}

const listed = (names: string[]): string => clip(Array.from(new Set(names)).join(', '));

const name_target = (target: object): string =>
  typeof target === 'function' ? clip(target.name) || 'a setter' : name_of(target);

const motion_of = ({ name, objects, properties }: Subject): Omit<MotionInfo, 'progress'> => ({
  kind: name,
  target: listed(objects.map(name_target)),
  property: listed(properties.map(String)),
});

function headline(subject: Subject): string {
  const { kind, target, property } = motion_of(subject);
  if (subject.playhead || !property) return `${kind} ${target}`.trim();
  return `${kind} ${target}${property.includes(',') ? ` (${property})` : `.${property}`}`;
}

function describe_animation(animation: Animation): Waiting {
  const { options, length, elapsed } = animation;
  const subject = subject_of(animation);
  const { playhead } = subject;
  const is_delayed = animation.phase < Phase.PLAYING || typeof length !== 'number';
  const { cycle, progress: share } = is_delayed ? { cycle: 0, progress: 0 } : locate(options, length, elapsed);
  const cycles = options.repeat;
  const of = (total: number, text: string): string => (total < Infinity ? ` of ${text}` : '');
  const notes = [
    headline(subject),
    playhead && `at ${seconds(playhead.time)}${of(playhead.length, seconds(playhead.length))}`,
    playhead?.reversed && 'reversed',
    is_delayed && `starts in ${seconds(Math.max(-elapsed, 0))}`,
    !is_delayed && animation.is_resting && 'holding',
    !is_delayed && cycles > 1 && `cycle ${cycle + 1}${of(cycles, String(cycles))}`,
    animation.standing === Standing.SILENT && 'silenced',
  ];
  const progress = playhead ? playhead.time / playhead.length || 0 : share;
  return { waits_for: notes.filter(Boolean).join(', '), motion: { ...motion_of(subject), progress } };
}

/** A library coroutine in a few words, whether or not it has started. */
export function describe_coroutine(effect: Effect): string {
  const description = effect.describe();
  switch (description.kind) {
    case 'animation':
      return headline(subject_of(description.animation));
    case 'wait':
      return `wait(${description.seconds})`;
    case 'outside':
      return `a wait for ${name_source(description.source)}`;
    case 'group':
      return description.name;
    default:
      return description.kind;
  }
}
