import './support/stage.js';
import { Tween, adapt, shake, tween } from 'cotween';
import { Color, Container, Renderable, Vector2d } from 'melonjs';
import { beforeAll, describe, expect, it } from 'vitest';
import { death_cases, takeover_cases } from './support/cases.js';
import { expect_near, play } from './support/frames.js';

const make = () => new Container(0, 0, 100, 100).addChild(new Renderable(0, 0, 10, 10));
/** melonJS moves the bounds only when the renderable's own `pos` tells it to. */
const place_of = (node) => [node.getBounds().centerX, node.getBounds().centerY];

describe('with no set-up', () => {
  it.each([
    ['a literal', (node) => tween(node, 'pos', { x: 8, y: 4 }, 1)],
    ['a Vector2d', (node) => tween(node, 'pos', new Vector2d(8, 4), 1)],
    ['x and y from two tasks', (node) => [tween(node, 'pos.x', 8, 1), tween(node, 'pos.y', 4, 1)]],
  ])('pos to %s moves the bounds, then and afterwards', (_, move) => {
    const node = make();
    play(move(node), (t) => expect_near(place_of(node), [8 * t, 4 * t]));
    node.pos.x = 50;
    expect(place_of(node)).toEqual([50, 4]);
  });

  it('a shake moves the bounds, and leaves nothing', () => {
    const node = make();
    play(shake(node, 'pos', { x: 5 }, 1), (t) => expect(place_of(node)[0] === 0).toBe(t === 1));
  });

  takeover_cases({ make, place_of, prop: 'pos' });
});

describe('with adapt', () => {
  beforeAll(() => {
    adapt(Renderable, { is_alive: (node) => node.pos !== undefined });
    adapt(Color, {
      value: {
        kind: 'colour',
        channels: ['r', 'g', 'b', 'alpha'],
        range: 255,
        alpha_range: 1,
        copy: (colour) => colour.clone(),
      },
    });
  });

  it('tint', () => {
    const node = make();
    node.tint = new Color(255, 0, 0);
    play(Tween.colour(node, new Color(0, 0, 255), 1), (t) => expect_near(node.tint.toArray(), [1 - t, 0, t, 1], 2));
  });

  death_cases({
    make,
    move: (node) => tween(node, 'alpha', 0, 1),
    kill: (node) => node.destroy(),
    read: (node) => node.alpha,
  });
});
