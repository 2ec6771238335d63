/** All that the inspector knows about the runtime. The rest of it sees tasks, plain data and opaque coroutines. */
import { All } from '../flow/all.js';
import { Join } from '../flow/fork.js';
import { Group } from '../flow/group.js';
import { Outside } from '../flow/outside.js';
import { Series } from '../flow/sequence.js';
import { Until } from '../flow/until.js';
import { Wait } from '../flow/wait.js';
import { Wobble } from '../motion/shake.js';
import type { Claimant } from '../runtime/claims.js';
import { Flag } from '../runtime/ending.js';
import { NOBODY } from '../runtime/family.js';
import type { Fiber } from '../runtime/fiber.js';
import { FrameWait } from '../runtime/frame_wait.js';
import { State, driver, type Operation } from '../runtime/operation.js';
import type { Scheduler } from '../runtime/scheduler.js';
import type { Task } from '../runtime/task.js';
import { Hold } from '../timeline/hold.js';
import { Play } from '../timeline/play.js';
import type { Playhead } from '../timeline/playhead.js';
import { locate } from '../timing/cycle.js';
import { Motion } from '../tween/motion.js';
import { Bit } from '../tween/writer.js';
import { PartsMotion } from '../tween/parts_motion.js';
import type { Key } from '../values/shape.js';
import type { MotionInfo, TaskNode } from './types.js';
import { clip, name_of, seconds } from './words.js';

type Subject = Omit<MotionInfo, 'progress'>;
type Waiting = Pick<TaskNode, 'waits_for' | 'motion'>;

/** The fields in which `all` and `race` keep their lists. */
interface Lists {
  members?: unknown[];
  scripts?: unknown[];
  make?: (index: number) => unknown;
  started: number;
  left: number;
}

/** How many of a timeline's entries are looked at to name it. */
const MOST_ENTRIES = 20;

/** The first task of a scheduler. */
export const first_task = (scheduler: Scheduler): Task | undefined => scheduler.engine.first;

/** The next task, fork or branch under the same parent. */
export const next_sibling = (task: Task): Task | undefined => (task as Fiber).following;

/** The first fork or branch of a task. */
export const first_child = (task: Task): Task | undefined => (task as Fiber).extras?.first;

/** Whether a branch is only the way that its parent's wait is built, and so is not worth a line of its own. */
export const is_plumbing = (task: Task): boolean => (task as Fiber).operation instanceof Until;

const task_name = (fiber: Fiber): string => fiber.extras?.name ?? '';

const called = (fiber: Fiber): string => (task_name(fiber) ? `'${clip(task_name(fiber))}'` : 'an unnamed task');

/** Everything about a task but its children. */
export function describe_task(task: Task): TaskNode {
  const fiber = task as Fiber;
  const { parent, owner, extras, state } = fiber;
  return {
    kind: !parent ? 'task' : fiber.flags & Flag.BRANCH ? 'branch' : 'fork',
    name: String(task_name(fiber)),
    state: state === 'running' && fiber.clock.held ? 'paused' : state,
    time: fiber.time,
    speed: fiber.speed,
    skipping: fiber.engine.skips.has(fiber),
    ...(!parent && owner !== undefined && owner !== NOBODY && { owner: name_of(owner) }),
    ...(extras?.key != null && { key: name_of(extras.key) }),
    ...describe_wait(fiber),
    children: [],
    omitted: 0,
  };
}

/** Seconds until a sleeping fiber wakes, on its own clock. */
const time_left = (fiber: Fiber): number =>
  !fiber.shelf ? 0 : Math.max(fiber.clock.lane.queue.due_of(fiber) - fiber.clock.now(), 0);

function describe_wait(fiber: Fiber): Waiting {
  const { operation } = fiber;
  if (operation?.state !== State.RUNNING) return { waits_for: fiber.flags & Flag.BUSY ? 'nothing' : 'its turn' };
  if (operation instanceof Play) return describe_play(operation);
  if (operation instanceof Wobble) {
    const subject = subject_of(operation);
    return {
      waits_for: headline(subject),
      motion: { ...subject, progress: 1 - time_left(fiber) / operation.duration },
    };
  }
  return operation instanceof Motion ? describe_motion(operation) : { waits_for: describe_flow(operation, fiber) };
}

function describe_flow(operation: Operation, fiber: Fiber): string {
  if (operation instanceof Wait) {
    if (operation.seconds === Infinity) return 'wait, for ever';
    return `wait, ${seconds(time_left(fiber))} left of ${seconds(operation.seconds)}`;
  }
  if (operation instanceof Until) return `until ${clip(operation.predicate.name || String(operation.predicate))}`;
  if (operation instanceof FrameWait) return 'the next frame';
  if (operation instanceof Outside) return operation.what;
  if (operation instanceof Join) return `the end of ${called(operation.task)}`;
  if (operation instanceof Series) {
    const { name, index, times } = operation;
    return `${name}, ${name === 'loop' ? 'round' : 'step'} ${index}${times < Infinity ? ` of ${times}` : ''}`;
  }
  if (operation instanceof All) {
    const { members, left, started } = operation as unknown as Required<Lists>;
    return `${operation.name}, ${left - (started < members.length ? 1 : 0)} of ${members.length} left`;
  }
  const last = fiber.extras?.last;
  return last && is_plumbing(last) ? describe_flow(last.operation!, last) : describe_coroutine(operation);
}

/** What a motion moves. */
function subject_of(motion: Motion | Wobble): Subject {
  if (motion instanceof Wobble) return { kind: motion.name, target: name_of(motion.obj), property: String(motion.key) };
  const { obj, key, target, where } = motion;
  const kind = /^[\w.]+/.exec(where)?.[0] ?? 'tween';
  // `tween_value` moves the `value` of a stand-in that holds the user's setter.
  if (key === 'value' && Object.hasOwn(obj, 'set')) return { kind: 'tween_value', target: 'a setter', property: '' };
  const names = typeof target === 'object' && target ? Object.keys(target) : [];
  if (!names.length && motion instanceof PartsMotion) names.push(...motion.parts.map((part) => String(part.key)));
  return { kind, target: name_of(obj), property: clip(key === undefined ? names.join(', ') : String(key)) };
}

const headline = ({ kind, target, property }: Subject): string =>
  `${kind} ${target}${property && (property.includes(',') ? ` (${property})` : `.${property}`)}`;

function describe_motion(motion: Motion): Waiting {
  const { options, duration, elapsed, bits } = motion;
  const is_delayed = (bits & Bit.PHASE) < Bit.PLAYING || typeof duration !== 'number';
  const { cycle, progress } = is_delayed ? { cycle: 0, progress: 0 } : locate(options, duration, elapsed);
  const subject = subject_of(motion);
  const notes = [
    headline(subject),
    is_delayed && `starts in ${seconds(Math.max(-elapsed, 0))}`,
    !is_delayed && motion.target === undefined && 'holding',
    !is_delayed &&
      options.repeat > 1 &&
      `cycle ${cycle + 1}${options.repeat < Infinity ? ` of ${options.repeat}` : ''}`,
    bits & Bit.SILENT && 'silenced',
  ];
  return { waits_for: notes.filter(Boolean).join(', '), motion: { ...subject, progress } };
}

function describe_play(play: Play): Waiting {
  const { head } = play as unknown as { head: Playhead };
  const is_moving = head.mover === play;
  const { time } = is_moving ? play : head;
  const entries = head.score.entries.slice(0, MOST_ENTRIES);
  const listed = (names: string[]): string => clip([...new Set(names)].join(', '));
  const target = listed(entries.map(({ obj }) => name_of(obj)));
  const property = listed(entries.map(({ prop }) => String(prop)));
  const place = `${seconds(time)}${head.length < Infinity ? ` of ${seconds(head.length)}` : ''}`;
  const notes = [
    `timeline ${target}`.trim(),
    `at ${place}`,
    head.direction < 0 && 'reversed',
    !is_moving && 'silenced',
  ];
  const motion = { kind: 'timeline', target, property, progress: time / head.length || 0 };
  return { waits_for: notes.filter(Boolean).join(', '), motion };
}

/** A library coroutine in a few words, whether or not it has started. */
export function describe_coroutine(coroutine: object): string {
  if (coroutine instanceof Motion || coroutine instanceof Wobble) return headline(subject_of(coroutine));
  if (coroutine instanceof Wait) return `wait(${coroutine.seconds})`;
  if (coroutine instanceof Outside) return `a wait for ${coroutine.what}`;
  if (coroutine instanceof Join) return 'join';
  if (coroutine instanceof Group) return coroutine.name;
  if (coroutine instanceof Hold) return `timeline ${name_of(coroutine.obj)}`;
  return coroutine instanceof Play ? 'a timeline' : 'fork';
}

/** Whether nothing has started or closed a library coroutine. */
export const is_unstarted = (coroutine: object): boolean => (coroutine as Operation).state === State.FRESH;

/** Whether a coroutine runs others. Ask `members_of` later, since a coroutine is announced before it is built. */
export const is_group = (coroutine: object): boolean => coroutine instanceof Group;

/** The coroutines that were handed to a combinator that has not begun. */
export function members_of(coroutine: object): unknown[] {
  const { members, scripts, make } = coroutine as Lists;
  if (!(coroutine instanceof Series)) return is_group(coroutine) ? (members ?? scripts ?? []) : [];
  // A loop's maker is the user's own code, and must not be run.
  return coroutine.name === 'sequence' ? Array.from({ length: coroutine.times }, (_, index) => make!(index)) : [];
}

/** Calls `listener` just before a library coroutine begins. */
export function before_start(coroutine: object, listener: () => void): void {
  const operation = coroutine as Operation;
  const begin = operation.begin.bind(operation);
  operation.begin = () => (listener(), begin());
}

/** One that is told what happens in a scheduler. */
export interface Listener {
  scheduler: Scheduler;
  /** `maker` is the task, fork or branch whose code made the coroutine, and `task` is the task at its root. */
  created(coroutine: object, maker: Task, task: Task): void;
  /** Putting a takeover in words costs more than making it, so that is left to the listener. */
  taken_over(describe: () => string): void;
}

/** The runtime has one slot for each hook, which all listeners share. */
const listeners = new Set<Listener>();

function on_create(operation: Operation): void {
  for (const listener of listeners) {
    const { active } = listener.scheduler.engine;
    if (active) listener.created(operation, active, active.root);
  }
}

function describe_takeover(loser: Claimant, winner: Claimant | undefined, key: Key): string {
  const in_task = (claimant: Claimant): string => called((claimant as unknown as Operation).fiber.root);
  const lost = `${describe_coroutine(loser)} in ${in_task(loser)} lost ${clip(String(key))}`;
  return `${lost} to ${winner ? `${describe_coroutine(winner)} in ${in_task(winner)}` : 'a release'}`;
}

/** Starts telling `listener`, and returns the way to stop. With no listeners, no hook is left in the runtime. */
export function listen(listener: Listener): () => void {
  const { engine } = listener.scheduler;
  listeners.add(listener);
  driver.on_create = on_create;
  engine.on_takeover = (loser, winner, key) => {
    for (const each of listeners) {
      if (each.scheduler.engine === engine) each.taken_over(() => describe_takeover(loser, winner, key));
    }
  };
  return () => {
    listeners.delete(listener);
    if (!listeners.size) driver.on_create = undefined;
    if (![...listeners].some((each) => each.scheduler.engine === engine)) engine.on_takeover = undefined;
  };
}

/** How reports refer to a task. */
export const refer_to = (task: Task): string => called(task as Fiber);
