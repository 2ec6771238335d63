import './support/navigator.js';
import { Tween, follow_path, punch, shake, spline_path, spring, tween, tween_props, wait_event } from 'cotween';
import { Container, Graphics, Particle, Point, Rectangle, Sprite, Texture, Ticker } from 'pixi.js';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { death_cases, motion_cases, takeover_cases } from './support/cases.js';
import { each_frame, expect_near, play, red_to_blue } from './support/frames.js';

const make = () => new Sprite(Texture.WHITE);

/** PixiJS rebuilds this only if it was told of a change. */
const matrix_of = (node) => (node.updateLocalTransform(), node.localTransform);
const place_of = (node) => [matrix_of(node).tx, matrix_of(node).ty];
const scale_of = (node) => [matrix_of(node).a, matrix_of(node).d];

describe('vectors', () => {
  it('position to a Point', () => {
    const sprite = make();
    const { position } = sprite;
    play(tween(sprite, 'position', new Point(80, 40), 1), (t) => expect_near(place_of(sprite), [80 * t, 40 * t]));
    expect(sprite.position).toBe(position);
  });

  it("position to another sprite's, fixed or moving", () => {
    const [sprite, chaser, goal] = [make(), make(), make()];
    goal.position.set(8, 4);
    const moves = [tween(goal, 'x', 16, 1), tween(sprite, 'position', goal.position, 1)];
    play([...moves, tween(chaser, 'position', () => goal.position, 1)], (t) => {
      expect_near(place_of(sprite), [8 * t, 4 * t]);
      expect_near(place_of(chaser), [(8 + 8 * t) * t, 4 * t]);
    });
  });

  it('{ x } and { y } from two tasks', () => {
    const sprite = make();
    const moves = [tween(sprite, 'position', { x: 80 }, 1), tween(sprite, 'position', { y: 40 }, 1)];
    play(moves, (t) => expect_near(place_of(sprite), [80 * t, 40 * t]));
  });

  it('scale to one number, leaving other sprites alone', () => {
    const sprite = make();
    play(tween(sprite, 'scale', 3, 1), (t) => expect_near(scale_of(sprite), [1 + 2 * t, 1 + 2 * t]));
    expect(scale_of(make())).toEqual([1, 1]);
  });

  it('anchor', () => {
    const sprite = make();
    play(tween(sprite, 'anchor', { x: 1, y: 0.5 }, 1), (t) =>
      expect_near([sprite.bounds.minX, sprite.bounds.minY], [-t, -t / 2]),
    );
  });

  it('pivot', () => {
    const sprite = make();
    play(tween(sprite, 'pivot', 4, 1), (t) => expect_near(place_of(sprite), [-4 * t, -4 * t]));
  });

  it('several properties on one clock', () => {
    const sprite = make();
    play(tween_props(sprite, { x: 8, scale: 2, tint: 0xffffff }, 1), (t) => {
      expect_near([...place_of(sprite), ...scale_of(sprite)], [8 * t, 0, 1 + t, 1 + t]);
    });
  });

  it('a Rectangle', () => {
    const shared = new Rectangle(0, 0, 2, 2);
    const node = new Container({ boundsArea: shared });
    play(tween(node, 'boundsArea', new Rectangle(8, 0, 10, 2), 1), (t) =>
      expect_near([node.boundsArea.right], [2 + 16 * t]),
    );
    expect(shared.right).toBe(2);
  });
});

describe('colour and alpha', () => {
  const drawn = (node) => ((node.localColor & 255) << 16) | (node.localColor & 0xff00) | (node.localColor >> 16);

  it.each([
    ['tween', (node) => tween(node, 'tint', 0x0000ff, 1)],
    ['Tween.colour', (node) => Tween.colour(node, 0x0000ff, 1)],
    ['Tween.colour to CSS', (node) => Tween.colour(node, 'blue', 1)],
    ['Tween.colour to a tuple', (node) => Tween.colour(node, [0, 0, 1], 1)],
  ])('%s goes from red to blue with no green', (_, move) => {
    for (const node of [make(), new Graphics(), new Container()]) {
      node.tint = 'red';
      play(move(node), (t) => expect(drawn(node)).toBe(red_to_blue(t)));
    }
  });

  it('Tween.alpha', () => {
    const sprite = make();
    new Container().addChild(sprite);
    play(Tween.alpha(sprite, 0, 1), (t) => expect_near([sprite.getGlobalAlpha()], [1 - t]));
  });

  it('a Particle, which packs both into one number', () => {
    const particle = new Particle({ texture: Texture.WHITE, tint: 0xff0000 });
    play([Tween.alpha(particle, 0, 1), Tween.colour(particle, 0xff, 1)], (t) => {
      expect([particle.color >>> 24, particle.color & 0xffffff]).toEqual([(255 * (1 - t)) | 0, red_to_blue(1 - t)]);
    });
  });
});

takeover_cases({ make, place_of });

describe('x and position.x are one channel', () => {
  const to = (prop, x) => (prop === 'position' ? { x } : x);

  it.each([
    ['x', 'position.x'],
    ['position.x', 'x'],
    ['position', 'x'],
    ['x', 'position'],
  ])('from %s to %s', (older, newer) => {
    const scheduler = strict_scheduler();
    const sprite = make();
    const loser = scheduler.start(tween(sprite, older, to(older, 40), 4));
    scheduler.tick(1);
    scheduler.start(tween(sprite, newer, to(newer, 2), 1));
    each_frame(scheduler, (t) => expect_near(place_of(sprite), [10 - 8 * t, 0]));
    each_frame(scheduler, () => expect_near(place_of(sprite), [2, 0]));
    scheduler.tick(1);
    expect(loser.result).toBe(false);
  });
});

describe.each([
  ['x', (sprite) => tween(sprite, 'x', 9, 1)],
  ['position', (sprite) => tween(sprite, 'position', 9, 1)],
  ['scale.x', (sprite) => tween(sprite, 'scale.x', 9, 1)],
  ['tint', (sprite) => Tween.colour(sprite, 0, 1)],
  ['a spring', (sprite) => spring(sprite, 'position', 9, { duration: 1 })],
  ['a shake', (sprite) => shake(sprite, 'position', 9, 1)],
])('%s', (_, move) => {
  death_cases({ make, move, kill: (sprite) => sprite.destroy(), read: (sprite) => sprite.tint });

  it('is silent on a sprite that is already destroyed', () => {
    const sprite = make();
    sprite.destroy();
    expect(() => sprite.x).toThrow(TypeError);
    expect(play(move(sprite), () => {})[0].result).toBe(false);
  });
});

describe('motion', () => {
  motion_cases({ make, place_of });

  it('faces along a path', () => {
    const sprite = make();
    const path = spline_path([new Point(0, 0), new Point(0, 8)]);
    play(follow_path(sprite, 'position', path, 1, { face: 'rotation' }), (t) => {
      expect_near(Object.values(matrix_of(sprite).apply({ x: 1, y: 0 })), [0, 8 * t + 1], 2);
    });
  });

  it('a punch leaves the scale as it was', () => {
    const sprite = make();
    play(punch(sprite, 'scale', 0.5, 1), (t) => expect(scale_of(sprite)[0] === 1).toBe(t === 1));
  });
});

it('ticks from a Ticker, and hears events', () => {
  const scheduler = strict_scheduler();
  const [sprite, ticker] = [make(), new Ticker()];
  ticker.add(({ deltaMS }) => scheduler.tick(deltaMS / 1000));
  scheduler.start(function* () {
    yield* wait_event(sprite, 'pointertap');
    yield* tween(sprite, 'x', 1000, 1);
  });
  sprite.emit('pointertap');
  ticker.lastTime = 0;
  ticker.update(50);
  expect_near(place_of(sprite), [50, 0]);
  // The ticker caps a long frame at 100 ms.
  ticker.update(5000);
  expect_near(place_of(sprite), [150, 0]);
});
