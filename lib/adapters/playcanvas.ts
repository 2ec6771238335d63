import type { BuiltIn, PropertyRules } from '../property/rules.js';
import { has } from './marks.js';

interface Vec {
  clone(): Vec;
  equals(other: Vec): boolean;
}

type GraphNode = Record<string, (value?: Vec) => Vec>;

/** The fields are private caches, and only the methods work them out, or mark the transform as changed. */
const by_methods = (name: string, overlaps?: string[]): PropertyRules<GraphNode> => ({
  get: (node) => node[`get${name}`](),
  set: (node, value: Vec) => node[`set${name}`](value),
  overlaps,
});

/** Angles come back from a quaternion, and flip past 90° of yaw. Those that a tween left are read as it wrote them. */
function angles(name: string): PropertyRules<GraphNode> {
  const written = new WeakMap<object, Vec[]>();
  return {
    get(node) {
      const found = node[`get${name}`]();
      const last = written.get(node);
      return last?.[0].equals(found) ? last[1] : found;
    },
    set(node, value: Vec) {
      node[`set${name}`](value);
      written.set(node, [node[`get${name}`]().clone(), value]);
    },
  };
}

const lives = new WeakMap<object, boolean>();

/** A destroyed node has no flag, so its event is listened for from the first time that it is asked about. */
function is_alive(node: { on(name: string, listener: () => unknown): unknown }): boolean {
  if (!lives.has(node)) {
    lives.set(node, true);
    node.on('destroy', () => lives.set(node, false));
  }
  return lives.get(node)!;
}

export const PLAYCANVAS: BuiltIn[] = [
  // GraphNode, and so Entity.
  [
    has('syncHierarchy'),
    {
      is_alive,
      forward: '-z',
      properties: {
        // World and local vectors do not overlap, or a tween of one axis would take over from a tween of another.
        position: by_methods('Position'),
        localPosition: by_methods('LocalPosition'),
        localScale: by_methods('LocalScale'),
        eulerAngles: angles('EulerAngles'),
        localEulerAngles: angles('LocalEulerAngles'),
        rotation: by_methods('Rotation', ['eulerAngles', 'localEulerAngles']),
        localRotation: by_methods('LocalRotation', ['eulerAngles', 'localEulerAngles']),
      },
    },
  ],
];
