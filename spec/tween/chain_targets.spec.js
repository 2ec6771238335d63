import { TweenChain } from 'cotween';
import { describe, expect, it } from 'vitest';
import { played } from '../support/schedulers.js';

describe('a chain', () => {
  it('does not ask a function target before its step', () => {
    const node = { x: 0 };
    let enemy = null;
    played(
      new TweenChain(node, 'x')
        .to(5, 1)
        .call(() => (enemy = { x: 9 }))
        .to(() => enemy.x, 1)
        .build(),
      1.5,
    );
    expect(node.x).toBe(7);
  });

  it('follows its path afresh for each step', () => {
    const node = { material: { shine: 0 } };
    played(
      new TweenChain(node, 'material.shine')
        .to(1, 1)
        .call(() => (node.material = { shine: 4 }))
        .to(8, 1)
        .build(),
      1.5,
    );
    expect(node.material.shine).toBe(6);
  });
});
