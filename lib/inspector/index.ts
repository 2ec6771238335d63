export { format_tree } from './format.js';
export { mount_inspector } from './panel.js';
export { inspect, type InspectOptions } from './tree.js';
export type { MotionInfo, TaskNode, TaskTree } from './types.js';
