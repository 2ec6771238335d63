import { Tween, follow_path, is_alive, shake, spline_path, spring, tween, tween_props, wait_event } from 'cotween';
import {
  AnimationClip,
  AnimationMixer,
  BufferAttribute,
  Color,
  ColorKeyframeTrack,
  Euler,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  NumberKeyframeTrack,
  PerspectiveCamera,
  PointLight,
  Quaternion,
  REVISION,
  Timer,
  Vector3,
  Vector4,
} from 'three';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { import_example } from '../docs/sandbox.js';
import { strict_scheduler } from '../support/schedulers.js';
import { expect_newest_wins, motion_cases, takeover_cases } from './support/cases.js';
import { expect_near, expect_refused, play } from './support/frames.js';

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

  it('rotation to an Euler of another order ends facing as that Euler does', () => {
    const mesh = make();
    const target = new Euler(1, 1, 0, 'YXZ');
    play(tween(mesh, 'rotation', target, 1), () => expect(target.toArray()).toEqual([1, 1, 0, 'YXZ']));
    expect_near(matrix_of(mesh), new Matrix4().makeRotationY(1).multiply(new Matrix4().makeRotationX(1)).elements);
  });

  it('a Quaternion is refused as a target for rotation', () => {
    const target = new Quaternion().setFromAxisAngle(UP, 2);
    expect_refused(() => tween(make(), 'rotation', target, 1), ['tween', 'rotation']);
  });

  describe('the newest tween wins', () => {
    const turns = {
      rotation: (mesh, y, seconds) => tween(mesh, 'rotation', new Euler(0, y, 0), seconds),
      'rotation.y': (mesh, y, seconds) => tween(mesh, 'rotation.y', y, seconds),
      quaternion: (mesh, y, seconds) => tween(mesh, 'quaternion', new Quaternion().setFromAxisAngle(UP, y), seconds),
    };

    it.each([
      ['rotation', 'quaternion'],
      ['rotation.y', 'quaternion'],
      ['quaternion', 'rotation'],
      ['quaternion', 'rotation.y'],
    ])('from %s to %s', (older, newer) => {
      const mesh = make();
      expect_newest_wins(turns[older](mesh, 1.2, 4), turns[newer](mesh, -1, 1), () => matrix_of(mesh), turned(-1));
    });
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

describe('a clip still drives', () => {
  /** A mixer keeps the objects that it finds when an action first plays. */
  function bound_mixer(mesh, track) {
    const mixer = new AnimationMixer(mesh);
    mixer.clipAction(new AnimationClip('clip', 1, [track])).play();
    mixer.update(0);
    return mixer;
  }

  it.each([
    ['morphTargetInfluences.1', 1],
    ['morphTargetInfluences', [0, 1]],
  ])('the morph targets after a tween of %s', (prop, target) => {
    const mesh = make();
    mesh.geometry.morphAttributes.position = [0, 1].map(() => new BufferAttribute(new Float32Array(3), 3));
    mesh.updateMorphTargets();
    const mixer = bound_mixer(mesh, new NumberKeyframeTrack('.morphTargetInfluences[1]', [0, 1], [0, 1]));
    play(tween(mesh, prop, target, 1), (t) => expect_near(mesh.morphTargetInfluences, [0, t]));
    mixer.update(0.25);
    expect_near(mesh.morphTargetInfluences, [0, 0.25]);
  });

  it.each([
    ['tween', (material) => tween(material, 'color', new Color('blue'), 1)],
    ['Tween.colour', (material) => Tween.colour(material, new Color('blue'), 1)],
  ])("a material's colour after %s", (_, move) => {
    const mesh = make();
    const mixer = bound_mixer(mesh, new ColorKeyframeTrack('.material.color', [0, 1], [1, 0, 0, 0, 1, 0]));
    play(move(mesh.material), (t) => expect_near(mesh.material.color, [1 - t, 0, t]));
    mixer.update(0.25);
    expect_near(mesh.material.color, [0.75, 0.25, 0]);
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

  it.each(['quaternion', 'rotation.y'])('a camera looks ahead along a path, by its %s', (face) => {
    const camera = new PerspectiveCamera();
    const path = spline_path([new Vector3(), new Vector3(3, 0, 4)]);
    play(follow_path(camera, 'position', path, 1, { face }), () =>
      expect_near(camera.getWorldDirection(new Vector3()), [0.6, 0, 0.8]),
    );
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

it('has no death flag', () => {
  const mesh = make();
  make().add(mesh).remove(mesh);
  mesh.material.dispose();
  expect([is_alive(mesh), is_alive(mesh.material)]).toEqual([true, true]);
});

describe("the manual's recipe", () => {
  afterEach(() => vi.unstubAllGlobals());

  it.each([
    ['goes on after attach', (door) => make().attach(door), 1],
    ['goes on after an add to another parent', (door) => make().add(door), 1],
    ['stops on removal', (door) => door.removeFromParent(), 0.5],
    ['stops on removal from a second parent', (door) => make().attach(door).clear(), 0.5],
  ])('%s', async (_, change, share) => {
    let [loop, now] = [undefined, 0];
    const door = make();
    const renderer = { setAnimationLoop: (callback) => (loop = callback), render() {} };
    const globals = { door, renderer, scene: make().add(door), camera: new PerspectiveCamera() };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    await import_example('docs/engines.md', 'three');
    async function play_half_a_second() {
      for (let frame = 0; frame < 10; frame++) await Promise.resolve().then(() => loop((now += 50)));
    }

    loop(now);
    await play_half_a_second();
    change(door);
    await play_half_a_second();
    expect(door.rotation.y).toBeCloseTo((share * Math.PI) / 2, 6);
  });
});

it('ticks from a Timer, whose first delta can be negative', () => {
  const scheduler = strict_scheduler();
  const timer = new Timer();
  expect(timer.update(0).getDelta()).toBeLessThan(0);
  scheduler.tick(timer.getDelta());
  scheduler.tick(timer.update(250).getDelta());
  expect(scheduler.time).toBeCloseTo(0.25);
});

// three.js 0.160 has no such event.
it.skipIf(REVISION === '160')('wait_event returns childadded as it was, though three.js reuses the event', () => {
  const scheduler = strict_scheduler();
  const [parent, first, second] = [make(), make(), make()];
  const task = scheduler.start(wait_event(parent, 'childadded'));
  parent.add(first, second);
  scheduler.tick(1 / 60);
  expect(task.result.type).toBe('childadded');
  expect(task.result.child).toBe(first);
  expect(task.result.target).toBe(parent);
});
