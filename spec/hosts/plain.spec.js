import { Tween, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { takeover_cases } from './support/cases.js';
import { expect_near, play } from './support/frames.js';

it('leaves a shared colour alone', () => {
  const WHITE = [1, 1, 1, 1];
  const [one, two] = [{ colour: WHITE }, { colour: WHITE }];
  play([tween(one, 'colour', [1, 0, 0, 1], 1), Tween.alpha(two, 0, 1)], (t) => {
    expect_near([...one.colour, ...two.colour], [1, 1 - t, 1 - t, 1, 1, 1, 1, 1 - t]);
    expect(WHITE).toEqual([1, 1, 1, 1]);
  });
});

it('moves away from a frozen constant', () => {
  const node = { position: Object.freeze({ x: 0, y: 0 }) };
  play(tween(node, 'position.x', 8, 1), (t) => expect(node.position).toEqual({ x: 8 * t, y: 0 }));
});

it('assigns to a property whose getter returns a copy', () => {
  let kept = [0, 0];
  const node = {
    get position() {
      return { x: kept[0], y: kept[1] };
    },
    set position({ x, y }) {
      kept = [x, y];
    },
  };
  play([tween(node, 'position', { x: 8 }, 1), tween(node, 'position.y', 4, 1)], (t) =>
    expect_near(kept, [8 * t, 4 * t]),
  );
});

describe('a field', () => {
  const place_of = ({ position }) => [position.x, position.y];
  takeover_cases({ make: () => ({ position: { x: 0, y: 0 } }), place_of });
});
