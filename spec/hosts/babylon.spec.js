import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { Tween, is_alive, tween } from 'cotween';
import { afterAll, describe, expect, it } from 'vitest';
import { death_cases, takeover_cases } from './support/cases.js';
import { expect_near, play } from './support/frames.js';

Logger.LogLevels = Logger.ErrorLogLevel;
const engine = new NullEngine();
const scene = new Scene(engine);
afterAll(() => engine.dispose());

/** Never forced, so it changes only if Babylon.js has noticed. */
const matrix_of = (node) => (scene.incrementRenderId(), node.computeWorldMatrix().asArray());
const place_of = (node) => matrix_of(node).slice(12, 14);

function make() {
  const mesh = new Mesh('box', scene);
  matrix_of(mesh);
  return mesh;
}

describe('transforms', () => {
  it.each([
    ['position', new Vector3(8, 4, 2), (t) => Matrix.Translation(8 * t, 4 * t, 2 * t)],
    ['position.z', 2, (t) => Matrix.Translation(0, 0, 2 * t)],
    ['scaling', 3, (t) => Matrix.Scaling(1 + 2 * t, 1 + 2 * t, 1 + 2 * t)],
    ['rotation', { y: 3 }, (t) => Matrix.RotationY(3 * t)],
  ])('%s', (prop, target, expected) => {
    const mesh = make();
    play(tween(mesh, prop, target, 1), (t) => expect_near(matrix_of(mesh), expected(t).asArray()));
  });

  it('{ x } and { y } from two tasks', () => {
    const mesh = make();
    play([tween(mesh, 'position', { x: 8 }, 1), tween(mesh, 'position.y', 4, 1)], (t) =>
      expect_near(place_of(mesh), [8 * t, 4 * t]),
    );
  });

  it.each(['is set', 'comes from from'])('rotationQuaternion slerps when it %s', (how) => {
    const mesh = make();
    if (how === 'is set') mesh.rotationQuaternion = Quaternion.Identity();
    const opts = how === 'is set' ? {} : { from: Quaternion.Identity() };
    play(tween(mesh, 'rotationQuaternion', Quaternion.RotationAxis(Vector3.Up(), 3), 1, opts), (t) => {
      expect_near(matrix_of(mesh), Matrix.RotationY(3 * t).asArray());
    });
  });

  it('a null rotationQuaternion is a clear error', () => {
    expect(() => tween(make(), 'rotationQuaternion', Quaternion.Identity(), 1)).toThrow(
      /rotationQuaternion.*null; set the property first, or pass from/,
    );
  });

  it.each([
    ['position', { x: 8 }],
    ['position.x', 8],
  ])('%s leaves Vector3.ZeroReadOnly at zero', (prop, target) => {
    const mesh = make();
    mesh.position = Vector3.ZeroReadOnly;
    play(tween(mesh, prop, target, 1), (t) => {
      expect_near(place_of(mesh), [8 * t, 0]);
      expect(Vector3.ZeroReadOnly.asArray()).toEqual([0, 0, 0]);
    });
  });
});

describe('cameras', () => {
  const seen = (camera, point) => Vector3.TransformCoordinates(point, camera.getViewMatrix()).asArray();

  it.each([
    ['target', { x: 8 }],
    ['target.x', 8],
  ])('FreeCamera %s', (prop, target) => {
    const camera = new FreeCamera('free', new Vector3(0, 0, -10), scene);
    camera.target = Vector3.Zero();
    camera.getViewMatrix();
    play(tween(camera, prop, target, 1), (t) =>
      expect_near(seen(camera, new Vector3(8 * t, 0, 0)).slice(0, 2), [0, 0], 2),
    );
  });

  it('ArcRotateCamera position', () => {
    const camera = new ArcRotateCamera('orbit', 0, Math.PI / 2, 10, Vector3.Zero(), scene);
    camera.getViewMatrix();
    play(tween(camera, 'position', new Vector3(2, 4, 8), 1), (t) => {
      expect_near(seen(camera, new Vector3(10 - 8 * t, 4 * t, 8 * t)), [0, 0, 0]);
    });
  });

  it('ArcRotateCamera target', () => {
    const camera = new ArcRotateCamera('orbit', 0, Math.PI / 2, 10, Vector3.Zero(), scene);
    camera.getViewMatrix();
    play(tween(camera, 'target', new Vector3(0, 4, 8), 1), (t) => {
      expect_near(seen(camera, new Vector3(0, 4 * t, 8 * t)), [0, 0, Math.hypot(10, 4 * t, 8 * t)]);
    });
  });
});

describe('colour and alpha', () => {
  it.each([
    ['diffuseColor', StandardMaterial],
    ['albedoColor', PBRMaterial],
  ])('%s, shared with a palette', (attr, Material) => {
    const red = Color3.Red();
    const [one, two] = [1, 2].map(() => Object.assign(new Material('paint', scene), { [attr]: red }));
    play([tween(one, attr, Color3.Blue(), 1), Tween.colour(two, new Color4(0, 0, 1, 1), 1, { attr })], (t) => {
      for (const material of [one, two]) expect_near(material[attr].asArray(), [1 - t, 0, t]);
    });
    expect(red.asArray()).toEqual([1, 0, 0]);
  });

  it('Tween.alpha on a material, and on visibility', () => {
    const [mesh, material] = [make(), new StandardMaterial('paint', scene)];
    play([Tween.alpha(material, 0, 1), Tween.alpha(mesh, 0, 1, { attr: 'visibility' })], (t) => {
      expect_near([material.alpha, mesh.visibility], [1 - t, 1 - t]);
      expect(material.needAlphaBlending()).toBe(true);
    });
  });

  it('a Color4 fades and recolours at once', () => {
    const attr = 'clearColor';
    scene.clearColor = new Color4(1, 0, 0, 1);
    play([Tween.alpha(scene, 0, 1, { attr }), Tween.colour(scene, Color3.Blue(), 1, { attr })], (t) => {
      expect_near(scene.clearColor.asArray(), [1 - t, 0, t, 1 - t]);
    });
  });
});

takeover_cases({ make, place_of, is_replaced: true });
death_cases({
  make,
  move: (mesh) => tween(mesh, 'position', 9, 1),
  kill: (mesh) => mesh.dispose(),
  read: (mesh) => mesh.position.x,
});

it('knows a disposed scene, but not a disposed material', () => {
  const level = new Scene(engine);
  const material = new StandardMaterial('paint', level);
  expect(is_alive(level)).toBe(true);
  level.dispose();
  expect([is_alive(level), is_alive(material)]).toEqual([false, true]);
});
