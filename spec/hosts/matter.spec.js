import { adapt, shake, tween } from 'cotween';
import Matter from 'matter-js';
import { beforeAll, expect, it } from 'vitest';
import { expect_newest_wins } from './support/cases.js';
import { expect_near, play } from './support/frames.js';

const { Bodies, Body, Query } = Matter;

beforeAll(() => {
  adapt((thing) => thing.type === 'body' && 'positionPrev' in thing, {
    properties: {
      position: { get: (body) => body.position, set: (body, position) => Body.setPosition(body, position) },
      angle: { get: (body) => body.angle, set: (body, angle) => Body.setAngle(body, angle) },
    },
  });
});

const make = () => Bodies.rectangle(0, 0, 2, 2);
/** The middle of the collider, which only `Body.setPosition` moves. */
const place_of = ({ vertices: [corner, , opposite] }) => [(corner.x + opposite.x) / 2, (corner.y + opposite.y) / 2];

it.each([
  ['position', (body) => tween(body, 'position', { x: 80, y: 40 }, 1)],
  ['x and y from two tasks', (body) => [tween(body, 'position.x', 80, 1), tween(body, 'position', { y: 40 }, 1)]],
])('%s takes the collider along, and adds no velocity', (_, move) => {
  const body = make();
  play(move(body), (t) => expect_near([...place_of(body), body.position.x], [80 * t, 40 * t, 80 * t]));
  expect(Query.point([body], { x: 80, y: 40 })).toHaveLength(1);
  expect_near([Body.getSpeed(body)], [0]);
});

it('angle turns the collider', () => {
  const body = make();
  play(tween(body, 'angle', 1, 1), (t) => {
    const { x, y } = body.vertices[0];
    expect_near([x, y], [Math.sin(t) - Math.cos(t), -Math.sin(t) - Math.cos(t)]);
  });
});

it('a shake takes the collider along, and leaves nothing', () => {
  const body = make();
  play(shake(body, 'position', 5, 1), (t) => {
    expect_near(place_of(body), [body.position.x, body.position.y]);
    expect(Math.abs(body.position.x) < 1e-9).toBe(t === 1);
  });
});

it('position.x takes over from position', () => {
  const body = make();
  expect_newest_wins(
    tween(body, 'position', { x: 40 }, 4),
    tween(body, 'position.x', 2, 1),
    () => place_of(body),
    [2, 0],
  );
});

it('another literal with a position is not taken for a body', () => {
  const [body, marker] = [make(), { position: { x: 0, y: 0 } }];
  play([tween(body, 'position.x', 8, 1), tween(marker, 'position.x', 8, 1)], (t) =>
    expect_near([place_of(body)[0], marker.position.x], [8 * t, 8 * t]),
  );
});
