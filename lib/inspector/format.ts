import { expected } from '../errors.js';
import type { TaskNode, TaskTree } from './types.js';
import { clip, counted, seconds } from './words.js';

/** What to call a node. A bare branch needs no name, since what it waits for says it all. */
export const title_of = ({ kind, name }: TaskNode): string =>
  kind === 'branch' ? '' : kind === 'fork' ? `fork ${clip(name)}`.trim() : clip(name) || 'task';

/** Whatever is out of the ordinary about a node. */
export const tags_of = ({ state, speed, skipping, owner, key }: TaskNode): string[] =>
  [
    state !== 'running' && state,
    speed !== 1 && `speed ${speed}`,
    skipping && 'skipping',
    owner !== undefined && `owner ${owner}`,
    key !== undefined && `key ${key}`,
  ].filter((tag) => tag !== false);

/** A node's progress as a percentage, if it has any. */
export const percent_of = ({ motion }: TaskNode): string => (motion ? `${Math.round(motion.progress * 100)}%` : '');

/** Stands for the nodes that were left out. */
export const more = (omitted: number): string => `… ${omitted.toLocaleString('en')} more`;

function line_of(node: TaskNode): string {
  const tags = tags_of(node).join(', ');
  const head = `${title_of(node)}${tags && ` [${tags}]`}`.trim();
  return `${head && `${head}: `}${node.waits_for}${node.motion ? `, ${percent_of(node)}` : ''}`;
}

function add_lines(lines: string[], nodes: TaskNode[], omitted: number, indent: string): void {
  nodes.forEach((node, index) => {
    const is_last = index === nodes.length - 1 && !omitted;
    lines.push(`${indent}${is_last ? '└─' : '├─'} ${line_of(node)}`);
    add_lines(lines, node.children, node.omitted, indent + (is_last ? '   ' : '│  '));
  });
  if (omitted) lines.push(`${indent}└─ ${more(omitted)}`);
}

/**
 * A tree from `inspect` as text, with a line for each task, fork and branch.
 * @example console.log(format_tree(inspect(scheduler)));
 */
export function format_tree(tree: TaskTree): string {
  if (!Array.isArray(tree?.tasks)) expected('format_tree', 'the tree', 'what inspect(scheduler) returns', tree);
  const { size, time, paused, speed } = tree;
  const lines = [
    `${counted(size, 'task')} at ${seconds(time)}${paused ? ', paused' : ''}${speed === 1 ? '' : `, speed ${speed}`}`,
  ];
  add_lines(lines, tree.tasks, tree.omitted, '');
  return lines.join('\n');
}
