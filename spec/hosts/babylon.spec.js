import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import { Scene } from '@babylonjs/core/scene.js';
import { Tween, is_alive, punch, shake, tween, wait_event } from 'cotween';
import { afterAll, describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { death_cases, takeover_cases } from './support/cases.js';
import { expect_near, expect_refused, play } from './support/frames.js';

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

  it('a shake leaves Vector3.OneReadOnly at one', () => {
    const mesh = make();
    mesh.scaling = Vector3.OneReadOnly;
    play(shake(mesh, 'scaling', 0.5, 1), (t) => {
      expect(mesh.scaling.x === 1).toBe(t === 1);
      expect(Vector3.OneReadOnly.asArray()).toEqual([1, 1, 1]);
    });
  });

  it('a punch of rotation.z keeps the rotationQuaternion', () => {
    const mesh = make();
    mesh.rotationQuaternion = Quaternion.RotationAxis(Vector3.Up(), 1);
    play(punch(mesh, 'rotation.z', 0.3, 1), () => expect(mesh.rotationQuaternion).toBeInstanceOf(Quaternion));
    expect_near(matrix_of(mesh), Matrix.RotationY(1).asArray());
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

  it('ArcRotateCamera target, which pans it', () => {
    const camera = new ArcRotateCamera('orbit', 0, Math.PI / 2, 10, Vector3.Zero(), scene);
    camera.getViewMatrix();
    play(tween(camera, 'target', new Vector3(0, 4, 8), 1), (t) => {
      expect_near(seen(camera, new Vector3(0, 4 * t, 8 * t)), [0, 0, 10]);
      expect_near(camera.position.asArray(), [10, 4 * t, 8 * t]);
    });
  });

  it.each(['first', 'last'])('ArcRotateCamera alpha and radius, with its target started %s', (order) => {
    const camera = new ArcRotateCamera('orbit', 0, Math.PI / 2, 10, Vector3.Zero(), scene);
    camera.getViewMatrix();
    const moves = [
      tween(camera, 'target', new Vector3(0, 4, 8), 1),
      tween(camera, 'alpha', 2, 1),
      tween(camera, 'radius', 4, 1),
    ];
    play(order === 'first' ? moves : moves.toReversed(), (t) => {
      expect_near(seen(camera, new Vector3(0, 4 * t, 8 * t)), [0, 0, 10 - 6 * t]);
      expect_near([camera.alpha, camera.radius], [2 * t, 10 - 6 * t]);
    });
  });

  it.each([
    ['position', new Vector3(0, 0, 8)],
    ['position.z', 8],
  ])("a camera whose target is a mesh's position follows a tween of %s, and later moves", (prop, target) => {
    const mesh = make();
    const camera = new ArcRotateCamera('orbit', 0, Math.PI / 2, 10, new Vector3(0, 1, 0), scene);
    camera.target = mesh.position;
    play(tween(mesh, prop, target, 1), (t) => expect_near(seen(camera, new Vector3(0, 0, 8 * t)).slice(0, 2), [0, 0]));
    mesh.position.y = 3;
    expect(camera.target.asArray()).toEqual([0, 3, 8]);
  });

  it('Tween.alpha is refused for an ArcRotateCamera, whose alpha is an angle', () => {
    const camera = new ArcRotateCamera('orbit', 1, 1, 10, Vector3.Zero(), scene);
    expect_refused(() => Tween.alpha(camera, 0, 1), ['Tween.alpha']);
    expect(camera.alpha).toBe(1);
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

  it('OKLab to a channel of 1.01 is close to the result for 1', () => {
    const [bright, full] = [1, 2].map(() =>
      Object.assign(new StandardMaterial('paint', scene), { diffuseColor: Color3.Black() }),
    );
    const opts = { attr: 'diffuseColor', space: 'oklab' };
    const moves = [Tween.colour(bright, new Color3(1.01, 1, 1), 1, opts), Tween.colour(full, Color3.White(), 1, opts)];
    play(moves, (t) => {
      expect_near(bright.diffuseColor.asArray(), full.diffuseColor.asArray(), 1.5);
      // Oklab lightness 0.5 is linear light 0.125, which sRGB encodes as 0.3886.
      if (t === 0.5) expect_near(bright.diffuseColor.asArray(), [0.3886, 0.3886, 0.3886], 2);
    });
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

takeover_cases({ make, place_of });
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

describe('wait_event on an Observable', () => {
  it('returns what was sent, and unsubscribes', () => {
    const mesh = make();
    const observable = new Observable();
    const scheduler = strict_scheduler();
    const task = scheduler.start(wait_event(observable));
    scheduler.tick(1);
    expect(task.state).toBe('running');
    observable.notifyObservers(mesh);
    scheduler.tick(1);
    expect(task.result).toBe(mesh);
    expect(observable.hasObservers()).toBe(false);
  });

  it('unsubscribes on a cancel', () => {
    const observable = new Observable();
    const task = strict_scheduler().start(wait_event(observable));
    expect(observable.hasObservers()).toBe(true);
    task.cancel();
    expect(observable.hasObservers()).toBe(false);
  });
});
