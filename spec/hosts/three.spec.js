import { Tween, follow_path, is_alive, shake, spline_path, spring, tween, tween_props } from 'cotween';
import {
  Color,
  Euler,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PointLight,
  Quaternion,
  Timer,
  Vector3,
  Vector4,
} from 'three';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { motion_cases, takeover_cases } from './support/cases.js';
import { expect_near, play } from './support/frames.js';

const UP = new Vector3(0, 1, 0);
const make = () => new Mesh(undefined, new MeshStandardMaterial({ color: 0xff0000 }));
const matrix_of = (node) => (node.updateMatrixWorld(), node.matrixWorld.elements);
const place_of = (node) => matrix_of(node).slice(12, 14);
const turned = (angle) => new Matrix4().makeRotationY(angle).elements;

describe('transforms', () => {
  it('position', () => {
    const mesh = make();
    play(tween(mesh, 'position', new Vector3(8, 4, 2), 1), (t) =>
      expect_near(matrix_of(mesh).slice(12, 15), [8 * t, 4 * t, 2 * t]),
    );
  });

  it('scale to { x }', () => {
    const mesh = make();
    play(tween(mesh, 'scale', { x: 3 }, 1), (t) =>
      expect_near(matrix_of(mesh), new Matrix4().makeScale(1 + 2 * t, 1, 1).elements),
    );
  });

  it.each([
    ['rotation', new Euler(0, 3, 0)],
    ['rotation', { y: 3 }],
    ['rotation.y', 3],
  ])('%s to %o, which the quaternion follows', (prop, target) => {
    const mesh = make();
    play(tween(mesh, prop, target, 1), (t) => expect_near(matrix_of(mesh), turned(3 * t)));
  });

  it('quaternion through a half turn', () => {
    const mesh = make();
    play(tween(mesh, 'quaternion', new Quaternion().setFromAxisAngle(UP, Math.PI), 1), (t) => {
      expect(mesh.quaternion.length()).toBeCloseTo(1, 12);
      expect_near(matrix_of(mesh), turned(Math.PI * t));
      expect_near(new Matrix4().makeRotationFromEuler(mesh.rotation).elements, turned(Math.PI * t));
    });
  });

  it('quaternion along the short arc', () => {
    const mesh = make();
    const target = new Quaternion().setFromAxisAngle(UP, 1.5 * Math.PI);
    play(tween(mesh, 'quaternion', target, 1), (t) => expect_near(matrix_of(mesh), turned((-Math.PI / 2) * t)));
  });

  it('a Vector4 is no quaternion', () => {
    const uniform = { value: new Vector4(0, 0, 0, 0) };
    play(tween(uniform, 'value', new Vector4(2, 4, 6, 8), 1), (t) =>
      expect_near(uniform.value, [2 * t, 4 * t, 6 * t, 8 * t]),
    );
  });
});

describe('materials', () => {
  it.each([
    ['tween', (mesh, blue) => tween(mesh.material, 'color', blue, 1)],
    ['a path', (mesh, blue) => tween(mesh, 'material.color', blue, 1)],
    ['a nested target', (mesh, blue) => tween(mesh, 'material', { color: blue }, 1)],
    ['Tween.colour', (mesh, blue) => Tween.colour(mesh.material, blue, 1)],
    ['Tween.colour with attr', (mesh, blue) => Tween.colour(mesh, blue, 1, { attr: 'material.color' })],
  ])('color by %s stays a Color', (_, move) => {
    const mesh = make();
    const { material } = mesh;
    play(move(mesh, new Color('blue')), (t) => {
      expect(material.color).toBeInstanceOf(Color);
      expect_near(material.color, [1 - t, 0, t]);
    });
    expect(mesh.material).toBe(material);
  });

  it('OKLab reads a Color as linear', () => {
    const { material } = make();
    const twin = { tint: 0xff0000 };
    const moves = [
      Tween.colour(material, new Color('blue'), 1, { space: 'oklab' }),
      Tween.colour(twin, 0xff, 1, { space: 'oklab' }),
    ];
    play(moves, () => expect(material.color.getHex()).toBe(twin.tint));
  });

  it("a light's colour, brighter than white", () => {
    const light = new PointLight();
    play(Tween.colour(light, new Color(3, 1, 0), 1), (t) => expect_near(light.color, [1 + 2 * t, 1, 1 - t]));
  });

  it('says which form to pass for a hex target', () => {
    const { material } = make();
    for (const hex of [0x0000ff, '#00f']) expect(() => Tween.colour(material, hex, 1)).toThrow(/\{ r, g, b \}/);
    expect(() => tween(material, 'color', 0x0000ff, 1)).toThrow(/\{ r, g, b \}/);
  });

  it.each([
    ['tween', (mesh) => tween(mesh, 'material', { opacity: 0 }, 1)],
    ['Tween.alpha', (mesh) => Tween.alpha(mesh.material, 0, 1)],
    ['Tween.alpha with attr', (mesh) => Tween.alpha(mesh, 0, 1, { attr: 'material.opacity' })],
  ])('opacity by %s keeps the material', (_, move) => {
    const mesh = make();
    const { material } = mesh;
    play(move(mesh), (t) => expect_near([material.opacity], [1 - t]));
    expect(mesh.material).toBe(material);
  });

  it('points to attr when given a mesh', () => expect(() => Tween.alpha(make(), 0, 1)).toThrow(/attr/));

  it('tween_props reaches a uniform that shares the colour', () => {
    const { material } = make();
    const uniform = { value: material.color };
    play(tween_props(material.color, { r: 0, g: 0, b: 1 }, 1), (t) => expect_near(uniform.value, [1 - t, 0, t]));
  });
});

takeover_cases({ make, place_of });

describe('motion', () => {
  motion_cases({ make, place_of });

  it('faces along a path in space', () => {
    const mesh = make();
    const path = spline_path([new Vector3(), new Vector3(4, 4, 2)]);
    play(follow_path(mesh, 'position', path, 1, { face: 'quaternion' }), (t) => {
      expect_near(mesh.getWorldDirection(new Vector3()), [2 / 3, 2 / 3, 1 / 3]);
      expect_near(place_of(mesh), [4 * t, 4 * t], 2);
    });
  });

  it('springs a quaternion', () => {
    const mesh = make();
    const target = new Quaternion().setFromAxisAngle(UP, 2);
    play(spring(mesh, 'quaternion', target, { duration: 1, bounce: 0.5 }), () =>
      expect(mesh.quaternion.length()).toBeCloseTo(1, 12),
    );
    expect_near(matrix_of(mesh), turned(2));
  });

  it('shakes an Euler, and leaves nothing', () => {
    const mesh = make();
    play(shake(mesh, 'rotation', { y: 0.3 }, 1), (t) => expect(matrix_of(mesh)[8] === 0).toBe(t === 1));
  });
});

it('has no death flag, so an owner is cancelled by hand', () => {
  const scheduler = strict_scheduler();
  const mesh = make();
  const task = scheduler.start(tween(mesh, 'position.x', 1, 1), { owner: mesh });
  const scene = make().add(mesh);
  mesh.addEventListener('removed', () => scheduler.cancel(mesh));
  mesh.material.dispose();
  expect([is_alive(mesh), is_alive(mesh.material)]).toEqual([true, true]);
  scene.remove(mesh);
  expect(task.state).toBe('cancelled');
});

it('ticks from a Timer, whose first delta can be negative', () => {
  const scheduler = strict_scheduler();
  const timer = new Timer();
  expect(timer.update(0).getDelta()).toBeLessThan(0);
  scheduler.tick(timer.getDelta());
  scheduler.tick(timer.update(250).getDelta());
  expect(scheduler.time).toBeCloseTo(0.25);
});
