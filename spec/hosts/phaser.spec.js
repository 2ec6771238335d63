import './support/page.js';
import { Tween, TweenChain, is_alive, follow_path, punch, spline_path, tween, wait } from 'cotween';
import * as Phaser from 'phaser';
import { beforeAll, describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { death_cases, expect_newest_wins } from './support/cases.js';
import { each_frame, expect_near, play, red_to_blue } from './support/frames.js';
import { boot_scene } from './support/phaser.js';

const { Color } = Phaser.Display;
let scene;

beforeAll(async () => {
  scene = await boot_scene(Phaser);
});

const make = () => scene.add.sprite(0, 0, '__WHITE');
const matrix_of = (node) => node.getWorldTransformMatrix().matrix.slice(0, 6);

describe('transforms', () => {
  it('x and scale', () => {
    const sprite = make();
    play([tween(sprite, 'x', 8, 1), tween(sprite, 'scale', 3, 1)], (t) =>
      expect_near(matrix_of(sprite), [1 + 2 * t, 0, 0, 1 + 2 * t, 8 * t, 0]),
    );
  });

  it('rotation past a half turn, which wraps when it is read', () => {
    const sprite = make();
    const chain = new TweenChain(sprite, 'rotation').to(4, 0.5).to(8, 0.5);
    play(chain.build(), (t) => expect_near(matrix_of(sprite).slice(0, 2), [Math.cos(8 * t), Math.sin(8 * t)]));
  });

  it('rotation to 4 and then 5 goes on past the wrap', () => {
    const sprite = make();
    const is_at = (angle) => expect_near(matrix_of(sprite).slice(0, 2), [Math.cos(angle), Math.sin(angle)]);
    const scheduler = strict_scheduler();
    scheduler.start(tween(sprite, 'rotation', 4, 1));
    each_frame(scheduler, (t) => is_at(4 * t));
    scheduler.start(tween(sprite, 'rotation', 5, 1));
    each_frame(scheduler, (t) => is_at(4 + t));
  });

  it('a punch of scale leaves a flipped sprite flipped', () => {
    const sprite = make().setScale(-1, 1);
    play(punch(sprite, 'scale', 0.25, 1), (t) => {
      expect(Math.abs(sprite.scaleX + 1)).toBeLessThanOrEqual(0.25);
      expect(Math.abs(sprite.scaleY - 1)).toBeLessThanOrEqual(0.25);
      expect(sprite.scaleY === 1).toBe(t === 1);
    });
    expect([sprite.scaleX, sprite.scaleY]).toEqual([-1, 1]);
  });

  it('scale ends as an assignment would leave it', () => {
    const sprite = make().setScale(1, 3);
    play(tween(sprite, 'scale', 4, 1), (t) => expect_near([sprite.scale], [2 + 2 * t]));
    expect([sprite.scaleX, sprite.scaleY]).toEqual([4, 4]);
  });

  it.each([
    ['angle', 80, 'rotation', -1],
    ['rotation', 2, 'angle', -30],
    ['scale', 9, 'scaleX', 2],
    ['scaleX', 9, 'scale', 2],
    ['displayWidth', 90, 'scaleX', 2],
  ])('the newest tween wins: %s to %d, then %s to %d', (older, far, newer, target) => {
    const sprite = make();
    expect_newest_wins(tween(sprite, older, far, 4), tween(sprite, newer, target, 1), () => [sprite[newer]], [target]);
  });

  it('a Vector2, without changing Vector2.ZERO', () => {
    const { Vector2 } = Phaser.Math;
    const body = { velocity: Vector2.ZERO };
    play(tween(body, 'velocity', new Vector2(3, 4), 1), (t) => expect_near([body.velocity.length()], [5 * t]));
    expect(Vector2.ZERO.length()).toBe(0);
  });

  it('a path through x and y', () => {
    const sprite = make();
    const path = spline_path([
      { x: 0, y: 0 },
      { x: 8, y: 4 },
    ]);
    play(follow_path(sprite, ['x', 'y'], path, 1), (t) => expect_near(matrix_of(sprite).slice(4), [8 * t, 4 * t], 2));
  });
});

describe('colour and alpha', () => {
  it.each([
    ['tween', (sprite) => tween(sprite, 'tint', 0x0000ff, 1)],
    ['Tween.colour', (sprite) => Tween.colour(sprite, 'blue', 1)],
  ])('tint by %s reaches every corner', (_, move) => {
    const sprite = make().setTint(0xff0000);
    play(move(sprite), (t) =>
      expect([sprite.tintTopLeft, sprite.tintBottomRight]).toEqual([red_to_blue(t), red_to_blue(t)]),
    );
  });

  it('tintTopLeft mixes by channel, and leaves the other corners', () => {
    const sprite = make().setTint(0xff0000);
    play(tween(sprite, 'tintTopLeft', 0x0000ff, 1), (t) =>
      expect([sprite.tintTopLeft, sprite.tintTopRight]).toEqual([red_to_blue(t), 0xff0000]),
    );
  });

  it.each([
    ['a literal', () => ({ r: 0, g: 0, b: 1 })],
    ['an RGB', () => new Phaser.Display.RGB(0, 0, 1)],
  ])("a light's colour goes smoothly to %s", (_, target) => {
    const light = scene.lights.addLight(0, 0, 100, 0xff0000);
    play(Tween.colour(light, target(), 1), (t) =>
      expect_near([light.color.r, light.color.g, light.color.b], [1 - t, 0, t]),
    );
  });

  it("a shape's fillColor", () => {
    const box = scene.add.rectangle(0, 0, 1, 1, 0xff0000);
    play(tween(box, 'fillColor', 0xff, 1), (t) => expect(box.fillColor).toBe(red_to_blue(t)));
  });

  it('Tween.alpha', () => {
    const sprite = make();
    play(Tween.alpha(sprite, 0, 1), (t) => {
      expect_near([sprite.alphaBottomRight], [1 - t]);
      expect(sprite.willRender(scene.cameras.main)).toBe(t < 1);
    });
  });

  const attr = 'backgroundColor';
  it.each([
    ['tween', (camera) => tween(camera, attr, new Color(0, 0, 255), 1)],
    ['a literal', (camera) => tween(camera, attr, { r: 0, b: 255 }, 1)],
    ['long names', (camera) => tween(camera, attr, { red: 0, blue: 255 }, 1)],
    ['Tween.colour', (camera) => Tween.colour(camera, new Color(0, 0, 255), 1, { attr })],
  ])("a camera's backgroundColor by %s", (_, move) => {
    const camera = scene.cameras.add().setBackgroundColor(0xff0000);
    play(move(camera), (t) => {
      const [red, blue] = [Math.floor(255 - 255 * t), Math.floor(255 * t)];
      expect(camera.backgroundColor.rgba).toBe(`rgba(${red},0,${blue},1)`);
      expect_near(camera.backgroundColor.gl, [red / 255, 0, blue / 255, 1], 2);
    });
  });

  it('Tween.alpha on a Color counts to 1', () => {
    const camera = scene.cameras.add().setBackgroundColor(0xff0000);
    play(Tween.alpha(camera, 0.5, 1, { attr }), (t) => expect_near([camera.backgroundColor.alphaGL], [1 - t / 2], 2));
  });
});

death_cases({
  make,
  move: (sprite) => tween(sprite, 'x', 9, 1),
  kill: (sprite) => sprite.destroy(),
  read: (sprite) => sprite.x,
});

describe('destroy', () => {
  it.each([
    ['a Text', () => scene.add.text(0, 0, '0')],
    ['a Container', () => scene.add.container()],
    ['a Graphics', () => scene.add.graphics()],
    ['a Layer', () => scene.add.layer()],
    ['a bare GameObject', () => new Phaser.GameObjects.GameObject(scene, 'logic')],
  ])('cancels the tasks of %s, even if it was destroyed before they began', (_, create) => {
    const scheduler = strict_scheduler();
    const owner = create();
    const task = scheduler.start(wait(9), { owner });
    scheduler.tick(1);
    expect(task.state).toBe('running');
    owner.destroy();
    const late = scheduler.start(wait(9), { owner });
    scheduler.tick(1);
    expect([task.state, late.state]).toEqual(['cancelled', 'cancelled']);
  });

  it('stops a score from counting on a Text, which would throw', () => {
    const scheduler = strict_scheduler();
    const score = scene.add.text(0, 0, '0');
    scheduler.start(
      function* () {
        for (let points = 1; ; points++) {
          yield* wait(1);
          score.setText(String(points));
        }
      },
      { owner: score },
    );
    scheduler.tick(1);
    score.destroy();
    scheduler.tick(1);
    expect(score.text).toBe('1');
  });

  it('reaches the children of a Container', () => {
    const sprite = make();
    scene.add.container(0, 0, [sprite]).destroy();
    expect(is_alive(sprite)).toBe(false);
  });

  it('is not mistaken for anything else', () => {
    class Level {
      scene = undefined;
      active = false;
      destroy() {}
    }
    const bob = scene.add.blitter(0, 0, '__WHITE').create(0, 0);
    const pooled = make().setActive(false).setVisible(false).removeFromDisplayList();
    for (const thing of [{ scene: undefined }, new Level(), bob, pooled, scene]) expect(is_alive(thing)).toBe(true);
  });

  it("leaves a game's own flag in force", () => {
    expect(is_alive(Object.assign(make(), { isKilled: true }))).toBe(false);
  });
});

it("a subclass's own displayWidth is not its scale", () => {
  class Bar extends Phaser.GameObjects.Sprite {
    displayWidth = 10;
  }
  const bar = new Bar(scene, 0, 0, '__WHITE');
  play([tween(bar, 'scaleX', 3, 1), tween(bar, 'displayWidth', 50, 1)], (t) =>
    expect_near([bar.scaleX, bar.displayWidth], [1 + 2 * t, 10 + 40 * t]),
  );
});

it("a camera's zoom takes over from its zoomX", () => {
  const camera = scene.cameras.add();
  expect_newest_wins(tween(camera, 'zoomX', 9, 4), tween(camera, 'zoom', 2, 1), () => [camera.zoomX], [2]);
});

it('has no death flag on a camera', () => {
  const camera = scene.cameras.add();
  scene.cameras.remove(camera);
  expect(is_alive(camera)).toBe(true);
});

it("ticks from a scene's update", () => {
  const scheduler = strict_scheduler();
  scene.events.once('update', (_time, delta) => scheduler.tick(delta / 1000));
  scene.game.headlessStep(0, 250);
  expect(scheduler.time).toBe(0.25);
});
