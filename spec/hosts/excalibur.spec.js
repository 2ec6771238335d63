import './support/page.js';
import { Tween, is_alive, shake, tween } from 'cotween';
import { Actor, Camera, Color, Rectangle, Scene, Vector, vec } from 'excalibur';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { death_cases, expect_newest_wins, takeover_cases } from './support/cases.js';
import { each_frame, expect_near, play } from './support/frames.js';

const make = () => new Actor({ width: 10, height: 10, color: Color.Red });
/** Rebuilt only when the transform has been flagged dirty. */
const matrix_of = (actor) => actor.transform.get().matrix.data;
const place_of = (actor) => matrix_of(actor).slice(4, 6);
const rgba = ({ r, g, b, a }) => [r, g, b, a];

describe('vectors', () => {
  it.each([
    ['a Vector', vec(8, 4)],
    ['a literal', { x: 8, y: 4 }],
  ])('pos to %s', (_, target) => {
    const actor = make();
    play(tween(actor, 'pos', target, 1), (t) => expect_near(place_of(actor), [8 * t, 4 * t]));
  });

  it('scale', () => {
    const actor = make();
    play(tween(actor, 'scale', 3, 1), (t) => expect_near(matrix_of(actor), [1 + 2 * t, 0, 0, 1 + 2 * t, 0, 0]));
  });

  it('anchor', () => {
    const actor = make();
    play(tween(actor, 'anchor', Vector.Zero, 1), (t) => expect_near([actor.graphics.localBounds.left], [-5 + 5 * t]));
    expect(make().anchor.x).toBe(0.5);
  });

  it('vel, from two tasks', () => {
    const actor = make();
    play([tween(actor, 'vel.x', 8, 1), tween(actor, 'vel.y', 4, 1)], (t) =>
      expect_near([actor.motion.vel.x, actor.motion.vel.y], [8 * t, 4 * t]),
    );
  });

  it.each([
    ['pos', (camera) => tween(camera, 'pos', vec(8, 0), 1)],
    ['pos.x', (camera) => tween(camera, 'pos.x', 8, 1)],
  ])("camera %s, after it was given the hero's", (_, move) => {
    const [camera, hero] = [new Camera(), make()];
    camera.pos = hero.pos;
    play(move(camera), (t) => {
      expect_near([camera.x, ...place_of(hero)], [8 * t, 0, 0]);
      // It is a method in 0.31.
      expect(typeof camera.hasChanged === 'function' ? camera.hasChanged() : camera.hasChanged).toBe(true);
      expect(camera.pos.original.original).toBeUndefined();
    });
  });

  it('a camera shake leaves the hero alone', () => {
    const [camera, hero] = [new Camera(), make()];
    camera.pos = hero.pos;
    play(shake(camera, 'pos', 5, 1), (t) => {
      expect_near(place_of(hero), [0, 0]);
      expect(camera.x === 0).toBe(t === 1);
    });
  });

  it.each([
    ['x', 40, 'pos', vec(2, 0)],
    ['x', 40, 'pos.x', 2],
    ['pos', vec(40, 0), 'x', 2],
    ['pos.x', 40, 'x', 2],
  ])('the newest tween of a camera wins: %s to %j, then %s', (older, far, newer, target) => {
    const camera = new Camera();
    expect_newest_wins(tween(camera, older, far, 4), tween(camera, newer, target, 1), () => [camera.x], [2]);
  });
});

describe('rotation, whose setter wraps', () => {
  const expect_angle = (actor, angle) => expect_near(matrix_of(actor).slice(0, 2), [Math.cos(angle), Math.sin(angle)]);

  it('comes back from -0.2 to 0 the way that it went', () => {
    const actor = make();
    const scheduler = strict_scheduler();
    scheduler.start(tween(actor, 'rotation', -0.2, 1));
    each_frame(scheduler, (t) => expect_angle(actor, -0.2 * t));
    scheduler.start(tween(actor, 'rotation', 0, 1));
    each_frame(scheduler, (t) => expect_angle(actor, -0.2 + 0.2 * t));
  });

  it('still makes a whole turn when asked to', () => {
    const actor = make();
    play(tween(actor, 'rotation', 2 * Math.PI, 1), (t) => expect_angle(actor, 2 * Math.PI * t));
  });
});

describe('colour and alpha', () => {
  it.each([
    ['tween', (actor) => tween(actor, 'color', Color.Blue, 1)],
    ['Tween.colour', (actor) => Tween.colour(actor, Color.Blue, 1)],
  ])('color by %s reaches the graphic', (_, move) => {
    const actor = make();
    play(move(actor), (t) => expect_near(rgba(actor.graphics.current.color), [255 - 255 * t, 0, 255 * t, 1]));
  });

  it('OKLab keeps the range of 255', () => {
    const [actor, twin] = [make(), { tint: 0xff0000 }];
    play(
      [Tween.colour(actor, Color.Blue, 1, { space: 'oklab' }), Tween.colour(twin, 0xff, 1, { space: 'oklab' })],
      () => {
        expect_near(
          rgba(actor.graphics.current.color).slice(0, 3),
          [twin.tint >> 16, (twin.tint >> 8) & 255, twin.tint & 255],
          0,
        );
      },
    );
  });

  it('a tint shared with a palette', () => {
    const palette = { hurt: new Color(255, 0, 0) };
    const graphic = new Rectangle({ width: 1, height: 1, color: Color.White });
    graphic.tint = palette.hurt;
    play(Tween.colour(graphic, Color.Blue, 1), (t) => expect_near(rgba(graphic.tint), [255 - 255 * t, 0, 255 * t, 1]));
    expect(rgba(palette.hurt)).toEqual([255, 0, 0, 1]);
  });

  it('Tween.alpha on an actor fades its colour, beside a recolouring', () => {
    const actor = make();
    play([Tween.colour(actor, { r: 0 }, 1), Tween.alpha(actor, 0, 1)], (t) => {
      expect_near(rgba(actor.graphics.current.color), [255 - 255 * t, 0, 0, 1 - t]);
    });
  });

  it('Tween.alpha on its graphics fades all of it', () => {
    const actor = make();
    play(Tween.alpha(actor.graphics, 0, 1), (t) => expect_near([actor.graphics.opacity], [1 - t]));
  });
});

takeover_cases({ make, place_of, prop: 'pos' });

function make_in_scene() {
  const actor = make();
  new Scene().add(actor);
  return actor;
}

death_cases({
  make: make_in_scene,
  move: (actor) => tween(actor, 'pos', 9, 1),
  kill: (actor) => actor.kill(),
  read: (actor) => actor.pos.x,
});

it('counts an actor as alive before it joins a scene, and dead once it is removed', () => {
  const actor = make_in_scene();
  expect(is_alive(make())).toBe(true);
  actor.scene.remove(actor);
  expect(is_alive(actor)).toBe(false);
});
