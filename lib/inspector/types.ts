import type { TaskState } from '../scheduler/task.js';

/** What a tween, or anything else that plays, is moving. */
export interface MotionInfo {
  /** `'tween'`, `'spring'`, `'shake'` and so on. */
  kind: string;
  /** The object's `label` or `name`, or else its class or its keys. */
  target: string;
  /** The key or path, or several with commas between them. */
  property: string;
  /** This cycle's un-eased 0 to 1. */
  progress: number;
}

/** A task, a fork or a branch at one instant. */
export interface TaskNode {
  /** A task comes from `start`, a fork from `fork`, and a branch from `all`, `race` and their kin. */
  kind: 'task' | 'fork' | 'branch';
  /** The name given to `start`, or that of the function that was passed. Empty if it has neither. */
  name: string;
  /** `'paused'` also when it is held by a task above it. */
  state: TaskState;
  /** Seconds on its own clock since it started. */
  time: number;
  speed: number;
  /** Whether a skip is waiting for the outside world, and will then go on. */
  skipping: boolean;
  owner?: string;
  key?: string;
  /** What it waits for, in words. */
  waits_for: string;
  motion?: MotionInfo;
  children: TaskNode[];
  /** How many of its children `limit` left out. */
  omitted: number;
}

/** A scheduler at one instant, as plain data that refers to nothing in the game. */
export interface TaskTree {
  time: number;
  paused: boolean;
  speed: number;
  /** How many tasks are live, listed or not. */
  size: number;
  tasks: TaskNode[];
  /** How many tasks `limit` left out. */
  omitted: number;
}
