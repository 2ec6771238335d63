import { Tween, slerp, tween, tween_props } from 'cotween';
import { mat4, quat, vec3, vec4 } from 'gl-matrix';
import { it } from 'vitest';
import { each_frame, expect_near, play } from './support/frames.js';
import { strict_scheduler } from '../support/schedulers.js';

it('writes through a view into a larger buffer', () => {
  const matrix = mat4.create();
  const node = { position: matrix.subarray(12, 15) };
  play(tween(node, 'position', vec3.fromValues(8, 4, 2), 1), (t) =>
    expect_near(matrix, mat4.fromTranslation([], [8 * t, 4 * t, 2 * t])),
  );
});

it('moves a vector that is given by itself', () => {
  const vector = vec3.create();
  play([tween(vector, 0, 8, 1), tween_props(vector, { 2: 4 }, 1)], (t) => expect_near(vector, [8 * t, 0, 4 * t]));
});

it('slerps a quat when asked to', () => {
  const rotation = quat.create();
  play(tween({ rotation }, 'rotation', quat.setAxisAngle(quat.create(), [0, 1, 0], 3), 1, { lerp: slerp }), (t) => {
    expect_near(mat4.fromQuat([], rotation), mat4.fromYRotation([], 3 * t));
  });
});

it('fades and recolours a vec4 in place', () => {
  const color = vec4.fromValues(1, 0, 0, 1);
  const node = { color };
  play([Tween.colour(node, 'blue', 1), Tween.alpha(node, 0, 1)], (t) => expect_near(color, [1 - t, 0, t, 1 - t]));
});

it.each([
  ['a path', (node) => tween(node, 'position.0', 2, 1)],
  ['the vector', (node) => tween(node.position, 0, 2, 1)],
])('gives up one channel to a tween of %s', (_, newer) => {
  const scheduler = strict_scheduler();
  const position = vec3.create();
  scheduler.start(tween({ position }, 'position', [40, 4, 0], 4));
  scheduler.tick(1);
  scheduler.start(newer({ position }));
  each_frame(scheduler, (t) => expect_near(position, [10 - 8 * t, 1 + t, 0]));
  each_frame(scheduler, (t) => expect_near(position, [2, 2 + t, 0]));
});
