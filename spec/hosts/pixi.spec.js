import { IS_7, new_text, pixel } from './support/pixi.js';
import { Tween, follow_path, punch, shake, spline_path, spring, tween, tween_props, wait_event } from 'cotween';
import {
  Color,
  Container,
  EventBoundary,
  FederatedPointerEvent,
  Graphics,
  Particle,
  Point,
  Rectangle,
  Sprite,
  Texture,
  Ticker,
} from 'pixi.js';
import 'pixi.js/events';
import { describe, expect, it, vi } from 'vitest';
import { import_example } from '../docs/sandbox.js';
import { strict_scheduler } from '../support/schedulers.js';
import { death_cases, expect_newest_wins, motion_cases, takeover_cases } from './support/cases.js';
import { each_frame, expect_near, expect_refused, play, red_to_blue } from './support/frames.js';

const make = () => new Sprite(pixel());

/** PixiJS rebuilds this only if it was told of a change. */
const matrix_of = (node) => ((node.transform ?? node).updateLocalTransform(), node.localTransform);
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
      expect_near([sprite.getLocalBounds().x, sprite.getLocalBounds().y], [-t, -t / 2]),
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
    const node = Object.assign(new Container(), { boundsArea: area });
    play(tween(node, 'boundsArea', new Rectangle(8, 0, 10, 2), 1), (t) =>
      expect_near([node.boundsArea.right], [2 + 16 * t]),
    );
    expect(area.right).toBe(18);
  });
});

describe('colour and alpha', () => {
  const from_bgr = (bgr) => ((bgr & 255) << 16) | (bgr & 0xff00) | (bgr >> 16);
  const drawn = (node) => (IS_7 ? new Color(node.tint).toNumber() : from_bgr(node.localColor));

  it.each([
    ['tween', (node) => tween(node, 'tint', 0x0000ff, 1)],
    ['Tween.colour', (node) => Tween.colour(node, 0x0000ff, 1)],
    ['Tween.colour to CSS', (node) => Tween.colour(node, 'blue', 1)],
    ['Tween.colour to a tuple', (node) => Tween.colour(node, [0, 0, 1], 1)],
  ])('%s goes from red to blue with no green', (_, move) => {
    // In version 7, a Container has no tint, and a tint reads as it was written.
    for (const node of [make(), new Graphics(), ...(IS_7 ? [] : [new Container()])]) {
      node.tint = IS_7 ? 0xff0000 : 'red';
      play(move(node), (t) => expect(drawn(node)).toBe(red_to_blue(t)));
    }
  });

  it('Tween.colour takes a tint and a fill that were set to CSS strings', () => {
    const text = Object.assign(new_text('Halt', { fill: 'red' }), { tint: 'red' });
    play([Tween.colour(text, 0xff, 1), Tween.colour(text.style, 0xff, 1, { attr: 'fill' })], (t) =>
      expect([drawn(text), new Color(text.style.fill).toNumber()]).toEqual([red_to_blue(t), red_to_blue(t)]),
    );
  });

  it.runIf(IS_7)("tween refuses a number for a text's fill, which version 7 keeps as a string", () => {
    const { style } = new_text('Halt', { fill: 0xff0000 });
    expect_refused(() => tween(style, 'fill', 0xff, 1), ['use Tween.colour']);
  });

  it.skipIf(IS_7).each([
    ['style', (text) => tween(text.style, 'fill', 0x0000ff, 1)],
    ['a path', (text) => tween(text, 'style.fill', 0x0000ff, 1)],
  ])("a text's fill, through %s, mixes by channel", (_, move) => {
    const text = new_text('Halt', { fill: 0xff0000 });
    play(move(text), (t) => expect(text.style.fill).toBe(red_to_blue(t)));
  });

  it('Tween.alpha', () => {
    const sprite = make();
    new Container().addChild(sprite);
    play(Tween.alpha(sprite, 0, 1), (t) => expect_near([sprite.getGlobalAlpha?.() ?? sprite.alpha], [1 - t]));
  });

  it.runIf(Particle)('a Particle, which packs both into one number', () => {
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

it("the manual's loop moves a sprite", async () => {
  const [hero, ticker] = [make(), new Ticker()];
  vi.stubGlobal('app', { ticker }).stubGlobal('hero', hero);
  await import_example('docs/engines.md', 'pixi.js');
  ticker.lastTime = 0;
  ticker.update(75);
  expect_near(scale_of(hero), [1.25, 1.25]);
  vi.unstubAllGlobals();
});

it('ticks from a Ticker, and hears events', () => {
  const scheduler = strict_scheduler();
  const [sprite, ticker] = [make(), new Ticker()];
  ticker.add(() => scheduler.tick(ticker.deltaMS / 1000));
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
    const button = Object.assign(new Container(), { eventMode: 'static', hitArea: new Rectangle(0, 0, 100, 100) });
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
