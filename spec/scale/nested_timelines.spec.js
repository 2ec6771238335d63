import { Timeline } from 'cotween';
import { expect, test } from 'vitest';
import { collect } from './collect.js';

test('a nested timeline does not keep alive those that it has been put in', async () => {
  const child = new Timeline().add({ x: 0 }, 'x', 1, 1);
  function use_once() {
    const node = { x: 0 };
    new Timeline().add(node, 'x', 1, 1).add(child).seek(2);
    return new WeakRef(node);
  }
  const nodes = Array.from({ length: 20 }, use_once);
  await collect();
  expect(nodes.filter((node) => node.deref())).toEqual([]);
  expect(child.label('end', 3).length).toBe(3);
});

test('a later entry reaches the root through a timeline that nothing else holds', async () => {
  const child = new Timeline();
  const root = new Timeline().add(new Timeline().add(child, { at: 1 }));
  await collect();
  child.add({ x: 0 }, 'x', 1, 2);
  expect(root.length).toBe(3);
});
