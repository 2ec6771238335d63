import './support/navigator.js';
import { Tween, follow_path, punch, shake, spline_path, spring, tween, tween_props, wait_event } from 'cotween';
import {
  Container,
  EventBoundary,
  FederatedPointerEvent,
  Graphics,
  Particle,
  Point,
  Rectangle,
  Sprite,
  Text,
  Texture,
  Ticker,
  TilingSprite,
} from 'pixi.js';
import 'pixi.js/events';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { death_cases, expect_newest_wins, motion_cases, takeover_cases } from './support/cases.js';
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

  it('a Rectangle, in place', () => {
    const area = new Rectangle(0, 0, 2, 2);
    const node = new Container({ boundsArea: area });
    play(tween(node, 'boundsArea', new Rectangle(8, 0, 10, 2), 1), (t) =>
      expect_near([node.boundsArea.right], [2 + 16 * t]),
    );
    expect(area.right).toBe(18);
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

  it.each([
    ['style', (text) => tween(text.style, 'fill', 0x0000ff, 1)],
    ['a path', (text) => tween(text, 'style.fill', 0x0000ff, 1)],
  ])("a text's fill, through %s, mixes by channel", (_, move) => {
    const text = new Text({ text: 'Halt', style: { fill: 0xff0000 } });
    play(move(text), (t) => expect(text.style.fill).toBe(red_to_blue(t)));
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

describe('the newest tween wins under another name', () => {
  // Texture.WHITE is one pixel wide.
  it.each([
    ['angle', 80, 'rotation', -1, (sprite) => sprite.rotation],
    ['rotation', 2, 'angle', -30, (sprite) => sprite.angle],
    ['width', 41, 'scale', 2, (sprite) => sprite.scale.x],
    ['width', 41, 'scale.x', 2, (sprite) => sprite.scale.x],
    ['scale', 41, 'width', 2, (sprite) => sprite.width],
    ['scale.y', 41, 'height', 2, (sprite) => sprite.height],
  ])('%s to %d, then %s to %d', (older, far, newer, target, read) => {
    const sprite = make();
    expect_newest_wins(tween(sprite, older, far, 4), tween(sprite, newer, target, 1), () => [read(sprite)], [target]);
  });

  it('but width leaves scale.y playing', () => {
    const sprite = make();
    play([tween(sprite, 'scale.y', 3, 1), tween(sprite, 'width', 5, 1)], (t) =>
      expect_near(scale_of(sprite), [1 + 4 * t, 1 + 2 * t]),
    );
  });

  it("but a TilingSprite's width is not its scale", () => {
    const tiles = new TilingSprite({ texture: Texture.WHITE, width: 10, height: 10 });
    play([tween(tiles, 'scale', 3, 1), tween(tiles, 'width', 50, 1)], (t) =>
      expect_near([tiles.scale.x, tiles.width], [1 + 2 * t, 10 + 40 * t]),
    );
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

describe('wait_event', () => {
  it('returns a pointerdown as it was, though PixiJS reuses the event for a move', () => {
    const button = new Container({ eventMode: 'static', hitArea: new Rectangle(0, 0, 100, 100) });
    const boundary = new EventBoundary(button);
    function send(type, x, y) {
      const event = Object.assign(new FederatedPointerEvent(boundary), {
        type,
        pointerId: 1,
        pointerType: 'mouse',
        button: 0,
      });
      event.global.set(x, y);
      boundary.mapEvent(event);
    }

    const scheduler = strict_scheduler();
    const task = scheduler.start(wait_event(button, 'pointerdown'));
    send('pointerdown', 10, 20);
    send('pointermove', 70, 80);
    scheduler.tick(1 / 60);
    const event = task.result;
    expect([event.type, event.global.x, event.globalY]).toEqual(['pointerdown', 10, 20]);
    expect(event.target).toBe(button);
    expect(event.getLocalPosition(button)).toEqual(new Point(10, 20));
  });

  it('returns the very child of a childAdded', () => {
    const scheduler = strict_scheduler();
    const [parent, child] = [new Container(), make()];
    const task = scheduler.start(wait_event(parent, 'childAdded'));
    parent.addChild(child);
    scheduler.tick(1 / 60);
    expect(task.result).toBe(child);
  });
});
