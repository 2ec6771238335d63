import { Timeline, follow_path, is_alive, shake, spline_path, spring, tween, tween_props, wait_event } from 'cotween';
import { AppBase, Entity, GraphNode, Mat4, Quat, Vec3 } from 'playcanvas';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { death_cases, expect_newest_wins } from './support/cases.js';
import { each_frame, expect_near, play } from './support/frames.js';

const app = new AppBase({ id: 'canvas' });

/** Its matrix has been worked out, so it changes only if the engine is told to work it out again. */
function make(parent = new GraphNode()) {
  const entity = new Entity('hero', app);
  parent.addChild(entity);
  entity.getWorldTransform();
  return entity;
}

/** A parent at x = 10, of twice the size. */
function make_parent(yaw = 0) {
  const parent = make();
  parent.setLocalPosition(10, 0, 0);
  parent.setLocalScale(2, 2, 2);
  parent.setLocalEulerAngles(0, yaw, 0);
  return parent;
}

const matrix_of = (node) => node.getWorldTransform().data;
const place_of = (node) => Array.from(matrix_of(node).slice(12, 15));
const yawed = (degrees) => new Quat().setFromAxisAngle(Vec3.UP, degrees);

/** Where a node's x axis points, and where it would after a turn about y. */
const right_of = (node) => node.right.toArray();
const right_at = (degrees) => [Math.cos((degrees * Math.PI) / 180), 0, -Math.sin((degrees * Math.PI) / 180)];

describe('position and scale', () => {
  it('localPosition is in the space of the parent, and carries the children along', () => {
    const hero = make(make_parent());
    const hat = make(hero);
    play(tween(hero, 'localPosition', new Vec3(8, 4, 2), 1), (t) =>
      expect_near(place_of(hat), [10 + 16 * t, 8 * t, 4 * t]),
    );
  });

  it('position is in the space of the world, and starts from where the entity is', () => {
    const hero = make(make_parent());
    play(tween(hero, 'position', { x: 2, y: 4 }, 1), (t) => expect_near(place_of(hero), [10 - 8 * t, 4 * t, 0]));
    expect_near(hero.getLocalPosition().toArray(), [-4, 2, 0]);
  });

  it('localScale takes one number', () => {
    const hero = make();
    play(tween(hero, 'localScale', 3, 1), (t) =>
      expect_near(
        [0, 5, 10].map((index) => matrix_of(hero)[index]),
        [1 + 2 * t, 1 + 2 * t, 1 + 2 * t],
      ),
    );
  });

  it.each(['position', 'localPosition'])('each axis of %s has a tween of its own', (prop) => {
    const hero = make();
    play([tween(hero, `${prop}.x`, 8, 1), tween_props(hero, { [prop]: { y: 4 } }, 1, 'quad.in')], (t) =>
      expect_near(place_of(hero), [8 * t, 4 * t * t, 0]),
    );
  });

  it.each(['position', 'localPosition'])('the newest tween of %s wins', (prop) => {
    const hero = make();
    const older = tween(hero, prop, { x: 40 }, 4);
    expect_newest_wins(older, tween(hero, `${prop}.x`, 2, 1), () => place_of(hero), [2, 0, 0]);
  });

  it.each(['position', 'localPosition'])('a spring and a shake move %s as they move plain data', (prop) => {
    const moves = (node) => [
      spring(node, prop, { x: 10, y: 5 }, { duration: 1, bounce: 0.4 }),
      shake(node, prop, { x: 3, y: 3 }, 0.9, { seed: 1 }),
    ];
    const [hero, twin] = [make(), { [prop]: { x: 0, y: 0, z: 0 } }];
    play([...moves(hero), ...moves(twin)], () => expect_near(place_of(hero), Object.values(twin[prop])));
    expect_near(place_of(hero), [10, 5, 0]);
  });

  it('a timeline seeks both ways', () => {
    const hero = make();
    const timeline = new Timeline().add(hero, 'localPosition', { x: 8 }, 1).add(hero, 'localEulerAngles.y', 240, 1);
    timeline.seek(1.5);
    expect_near([...place_of(hero), ...right_of(hero)], [8, 0, 0, ...right_at(120)]);
    timeline.seek(0.25);
    expect_near([...place_of(hero), ...right_of(hero)], [2, 0, 0, ...right_at(0)]);
  });

  it('release leaves an entity to the game', () => {
    const [scheduler, hero] = [strict_scheduler(), make()];
    scheduler.start(tween(hero, 'position', { x: 8 }, 1));
    scheduler.tick(0.5);
    scheduler.release(hero);
    each_frame(scheduler, () => expect_near(place_of(hero), [4, 0, 0]));
  });
});

describe('rotation', () => {
  it.each([
    ['localRotation', 150],
    ['rotation', 120],
  ])('%s slerps', (prop, end) => {
    const hero = make(make_parent(30));
    play(tween(hero, prop, yawed(120), 1), (t) => expect_near(right_of(hero), right_at(30 + (end - 30) * t)));
  });

  it.each([
    ['localEulerAngles', 430],
    ['eulerAngles', 400],
  ])('%s spins past 90° and past a whole turn, and the next tween goes on from there', (prop, end) => {
    const hero = make(make_parent(30));
    play(tween(hero, `${prop}.y`, 400, 1), (t) => expect_near(right_of(hero), right_at(30 + (end - 30) * t)));
    play(tween(hero, prop, { y: 480 }, 1), (t) => expect_near(right_of(hero), right_at(end + 80 * t)));
  });

  it('each angle has a tween of its own', () => {
    const hero = make();
    play([tween(hero, 'localEulerAngles.y', 200, 1), tween(hero, 'localEulerAngles.x', 40, 1)], (t) =>
      expect_near(matrix_of(hero), new Mat4().setFromEulerAngles(40 * t, 200 * t, 0).data),
    );
  });

  it('angles start from where the game has turned the entity since', () => {
    const hero = make();
    play(tween(hero, 'localEulerAngles.y', 200, 1), (t) => expect_near(right_of(hero), right_at(200 * t)));
    hero.setLocalEulerAngles(0, 10, 0);
    play(tween(hero, 'localEulerAngles.y', 50, 1), (t) => expect_near(right_of(hero), right_at(10 + 40 * t)));
  });

  const turn = (node, prop, degrees, seconds) =>
    tween(node, prop, /angles/i.test(prop) ? new Vec3(0, degrees, 0) : yawed(degrees), seconds);

  it.each([
    ['localRotation', 'rotation'],
    ...['rotation', 'localRotation'].flatMap((quaternion) =>
      ['eulerAngles', 'localEulerAngles'].flatMap((angles) => [
        [quaternion, angles],
        [angles, quaternion],
      ]),
    ),
  ])('%s is taken over by %s', (older, newer) => {
    const hero = make();
    expect_newest_wins(turn(hero, older, 80, 4), turn(hero, newer, -30, 1), () => right_of(hero), right_at(-30));
  });

  it('face points the forward of an entity along a path', () => {
    const hero = make();
    const path = spline_path([new Vec3(0, 0, 0), new Vec3(6, 0, 8)]);
    play(follow_path(hero, 'position', path, 1, { face: 'rotation' }), (t) =>
      expect_near([...place_of(hero), ...hero.forward.toArray()], [6 * t, 0, 8 * t, 0.6, 0, 0.8], 3),
    );
  });
});

const mortal = { move: (node) => tween(node, 'localPosition', { x: 8 }, 1), read: (node) => node.getLocalPosition().x };

describe('destroy', () => death_cases({ ...mortal, make, kill: (node) => node.destroy() }));
describe("a parent's destroy", () =>
  death_cases({ ...mortal, make: () => make(make()), kill: (node) => node.parent.destroy() }));

it('an entity that is disabled, or has no parent, is alive', () => {
  const hero = make();
  expect(is_alive(hero)).toBe(true);
  hero.enabled = false;
  hero.remove();
  play(mortal.move(hero), (t) => expect_near(place_of(hero), [8 * t, 0, 0]));
});

it('a tween in its delay is cancelled by destroy', () => {
  const [scheduler, hero] = [strict_scheduler(), make()];
  const task = scheduler.to(hero, { localPosition: { x: 8 } }, 1, { delay: 1 });
  hero.destroy();
  scheduler.tick(3);
  expect([task.state, hero.getLocalPosition().x]).toEqual(['cancelled', 0]);
});

it('wait_event hears an entity, and stops listening', () => {
  const [scheduler, hero] = [strict_scheduler(), make()];
  const task = scheduler.start(wait_event(hero, 'hit'));
  hero.fire('hit', 7);
  scheduler.tick(0.1);
  expect([task.result, hero.hasEvent('hit')]).toEqual([7, false]);
});
