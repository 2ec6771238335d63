import { IS_7, new_text, pixel } from './support/pixi.js';
import { tween } from 'cotween';
import * as PIXI from 'pixi.js';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { expect_newest_wins } from './support/cases.js';
import { expect_near, play } from './support/frames.js';

const { Container, Graphics, Sprite } = PIXI;
const tiles = () => (IS_7 ? new PIXI.TilingSprite(pixel()) : new PIXI.TilingSprite({ texture: pixel() }));
const nine_slice = () => (IS_7 ? new PIXI.NineSlicePlane(pixel()) : new PIXI.NineSliceSprite({ texture: pixel() }));

function filled(container) {
  container.addChild(new Sprite(pixel()));
  return container;
}

/** A subclass in which each key is an accessor of a number of its own. */
function with_accessors(Base, ...keys) {
  class Own extends Base {
    numbers = Object.fromEntries(keys.map((key) => [key, 0]));
  }
  for (const key of keys) {
    Object.defineProperty(Own.prototype, key, {
      get() {
        return this.numbers[key];
      },
      set(value) {
        if (this.numbers) this.numbers[key] = value;
      },
    });
  }
  return Own;
}

class Card extends Container {
  width = 0;
  height = 0;
}

describe.each([
  ['width', 'x'],
  ['height', 'y'],
])('%s', (size, axis) => {
  describe.each([
    ['a Container with its own accessor', () => new (with_accessors(Container, size))()],
    ['a subclass of that', () => new (class extends with_accessors(Container, size) {})()],
    ['a Container with its own field', () => new Card()],
    ['a Sprite with its own accessor', () => new (with_accessors(Sprite, size))(pixel())],
    ['a nine-slice sprite', nine_slice],
    ['a TilingSprite', tiles],
  ])('of %s is not its scale', (_, make) => {
    it.each(['before', 'after'])('started %s the scale', (order) => {
      const node = make();
      node[size] = 10;
      const moves = [tween(node, size, 50, 1), tween(node, 'scale', 3, 1)];
      play(order === 'before' ? moves : moves.toReversed(), (t) =>
        expect_near([node.scale[axis], node[size]], [1 + 2 * t, 10 + 40 * t]),
      );
    });
  });

  it.each([
    ['a Container', () => filled(new Container())],
    ['a subclass of Container', () => filled(new (class extends Container {})())],
    ['a subclass that overrides something else', () => filled(new (with_accessors(Container, 'angle'))())],
    ['a Graphics', () => filled(new Graphics())],
    ['a subclass of Sprite', () => new (class extends Sprite {})(pixel())],
    ['an AnimatedSprite', () => new PIXI.AnimatedSprite([pixel()], false)],
    ['a Text', () => new_text('Halt')],
  ])('of %s is its scale', (_, make) => {
    const node = make();
    expect_newest_wins(tween(node, size, 900, 4), tween(node, 'scale', 2, 1), () => [node.scale[axis]], [2]);
  });
});

it.each([
  ['x', 'position.x', (node) => node.position.x],
  ['angle', 'rotation', (node) => node.rotation],
])("a subclass's own %s is not its %s", (key, other, read) => {
  const node = new (with_accessors(Container, key))();
  play([tween(node, key, 8, 1), tween(node, other, 2, 1)], (t) => expect_near([node[key], read(node)], [8 * t, 2 * t]));
});

describe('release', () => {
  const POINTS = ['position', 'scale', 'pivot', 'skew', 'anchor', 'tilePosition', 'tileScale'];

  it.each(POINTS)('stops a tween of the point in %s', (key) => {
    const scheduler = strict_scheduler();
    const node = tiles();
    node[key].x = 0;
    scheduler.start(tween(node[key], 'x', 8, 1));
    scheduler.tick(0.5);
    scheduler.release(node);
    scheduler.tick(0.5);
    expect(node[key].x).toBe(4);
  });

  it('takes a destroyed sprite, whose getters throw', () => {
    const scheduler = strict_scheduler();
    const sprite = new Sprite(pixel());
    const task = scheduler.start(tween(sprite, 'x', 8, 1));
    sprite.destroy();
    scheduler.release(sprite);
    scheduler.tick(1);
    expect(task.result).toBe(false);
  });
});
