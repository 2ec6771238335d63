import {
  Tween,
  follow_path,
  shake,
  spline_path,
  spring,
  tween,
  tween_props,
  wait_event,
  type Coroutine,
} from 'cotween';
import { BoxGeometry, Color, Euler, Mesh, MeshStandardMaterial, PerspectiveCamera, Quaternion, Vector3 } from 'three';

const mesh = new Mesh(new BoxGeometry(), new MeshStandardMaterial());
const camera = new PerspectiveCamera();

tween(mesh, 'position', new Vector3(1, 2, 3), 1);
tween(mesh, 'scale', { x: 2 }, 1);
tween(mesh, 'scale', 2, 1);
tween(mesh, 'rotation', new Euler(0, 1, 0), 1);
tween(mesh, 'rotation.y', 1, 1);
tween(mesh, 'quaternion', new Quaternion(), 1);
tween(mesh, 'material', { opacity: 0, color: { r: 1 } }, 1);
tween(mesh, 'material.color', new Color('red'), 1);
tween(mesh, 'morphTargetInfluences.0', 1, 1);
tween(camera, 'fov', 30, 1, { on_step: () => camera.updateProjectionMatrix() });
tween_props(mesh.material.color, { r: 1, g: 0, b: 0 }, 1);
Tween.colour(mesh.material, new Color('red'), 1, { space: 'oklab' });
Tween.alpha(mesh, 0, 1, { attr: 'material.opacity' });
spring(camera, 'position', () => mesh.position);
shake(camera, 'rotation', { z: 0.1 }, 1);
follow_path(mesh, 'position', spline_path([new Vector3(), camera.position]), 1, { face: 'quaternion' });
wait_event(mesh, 'removed');

export class Door extends Mesh<BoxGeometry, MeshStandardMaterial> {
  *open(): Coroutine {
    yield* tween(this, 'rotation.y', 1.5, 1);
    yield* tween(this, 'position', { y: 2 }, 1);
    yield* tween(this, 'material.opacity', 0, 1);
    yield* tween(this.position, 'x', 1, 1);
    // @ts-expect-error a mesh has no x of its own
    yield* tween(this, 'x', 1, 1);
  }
}

// @ts-expect-error a typo
tween(mesh, 'rotaton.y', 1, 1);
// @ts-expect-error a typo deep in a path
tween(mesh, 'material.colour', new Color(), 1);
// @ts-expect-error a typo in a nested target
tween(mesh, 'material', { opacty: 0 }, 1);
// @ts-expect-error a colour has no x
tween(mesh.material, 'color', { x: 1 }, 1);
// @ts-expect-error a vector for a number
tween(camera, 'fov', new Vector3(), 1);
