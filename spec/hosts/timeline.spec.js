import './support/navigator.js';
import { Timeline } from 'cotween';
import { Container } from 'pixi.js';
import { Euler, Object3D, Quaternion } from 'three';
import { describe, it } from 'vitest';
import { expect_near } from './support/frames.js';

const seek_each = (timeline, times, read) => times.map((time) => (timeline.seek(time), read()));

describe('the later entry wins across two names for one thing', () => {
  it("PixiJS's angle and rotation", () => {
    const node = new Container();
    const timeline = new Timeline()
      .add(node, 'angle', 360, 4)
      .add(node, 'rotation', 0, 1, { at: 2 })
      .add(node, 'angle', 90, 1, { at: 5 });
    const angles = seek_each(timeline, [6, 2.5, 1, 4, 5.5, 0], () => node.angle);
    expect_near(angles, [90, 90, 90, 0, 45, 0]);
  });

  it("three.js's quaternion and rotation", () => {
    const node = new Object3D();
    const turned = new Quaternion().setFromEuler(new Euler(0, 1, 0));
    const timeline = new Timeline().add(node, 'quaternion', turned, 1).add(node, 'rotation.y', 0.2, 1);
    const angles = seek_each(timeline, [2, 0.5, 1.5, 0], () => node.rotation.y);
    expect_near(angles, [0.2, 0.5, 0.6, 0]);
  });
});

it("a later entry of three.js's quaternion leaves the other angles alone, though it stands for other angles too", () => {
  const ship = new Object3D();
  ship.rotation.set(0.2, 3, 0);
  const timeline = new Timeline().add(ship, 'rotation.y', 4, 1).add(ship, 'quaternion', new Quaternion(), 1);
  for (const time of [0, 1.5]) {
    timeline.seek(time);
    timeline.seek(0.5);
    expect_near(ship.rotation.toArray().slice(0, 3), [0.2, 3.5, 0]);
  }
});
