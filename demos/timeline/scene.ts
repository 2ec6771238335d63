import * as THREE from 'three';
import { spline_path, type MotionPath } from 'cotween';
import { AMBER, CORAL, PAPER, TEAL, VIOLET } from '../shell/palette.js';
import { seeded_random } from '../shell/random.js';

type Place = [x: number, y: number, z: number];

const matte = (color: string) => new THREE.MeshLambertMaterial({ color, flatShading: true, side: THREE.DoubleSide });

function add<M extends THREE.Material>(parent: THREE.Object3D, geometry: THREE.BufferGeometry, material: M, at: Place) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(...at);
  parent.add(mesh);
  return mesh;
}

export const scene = new THREE.Scene();
export const island = new THREE.Group();
export const camera = new THREE.PerspectiveCamera(32, 1, 1, 60);
camera.position.set(0, 6.5, 16);

const sun = new THREE.DirectionalLight('#ffe2c0', 2.4);
sun.position.set(-5, 8, 5);
scene.add(island, sun, new THREE.HemisphereLight('#cfc2ff', '#b0608a', 1.5));

const random = seeded_random(4);
add(island, new THREE.CylinderGeometry(3.1, 3.2, 0.3, 9), matte('#46b5a0'), [0, -0.15, 0]);
add(island, new THREE.CylinderGeometry(3.05, 2.3, 0.9, 9), matte('#7a5ca3'), [0, -0.75, 0]);
add(island, new THREE.CylinderGeometry(2.3, 0.2, 1.9, 9), matte('#5a4488'), [0, -2.15, 0]);
add(island, new THREE.CylinderGeometry(0.85, 1, 0.2, 6), matte('#cfc4e6'), [0, 0.1, 0]);
add(island, new THREE.CylinderGeometry(0.4, 0.6, 0.7, 6), matte('#e9e2f7'), [0, 0.55, 0]);
add(island, new THREE.CylinderGeometry(0.6, 0.6, 0.04, 16), matte(AMBER), [0, 0.02, 2.1]);
for (let rock = 0; rock < 7; rock++) {
  const angle = rock * 0.9;
  const at: Place = [Math.cos(angle) * 3.9, -0.9 - random() * 1.4, Math.sin(angle) * 3.9];
  add(island, new THREE.DodecahedronGeometry(0.14 + random() * 0.2), matte('#7a5ca3'), at);
}

export const trees = [2.5, 3.1, 3.8, 4.5, 5.3, 6, 0.5].map((angle, index) => {
  const tree = new THREE.Group();
  const size = 0.75 + random() * 0.45;
  const leaves = matte([CORAL, TEAL, AMBER][index % 3]);
  add(tree, new THREE.CylinderGeometry(0.07, 0.1, 0.4, 5), matte('#5b2f45'), [0, 0.2, 0]);
  add(tree, new THREE.ConeGeometry(0.48 * size, 0.8 * size, 6), leaves, [0, 0.3 + 0.4 * size, 0]);
  add(tree, new THREE.ConeGeometry(0.34 * size, 0.65 * size, 6), leaves, [0, 0.3 + 0.85 * size, 0]);
  tree.position.set(Math.cos(angle) * 2.3, 0, Math.sin(angle) * 2.3);
  tree.scale.setScalar(0.5);
  island.add(tree);
  return tree;
});

export const gem = add(island, new THREE.OctahedronGeometry(0.55).scale(1, 1.4, 1), matte(VIOLET), [0, 1.8, 0]);
gem.rotation.set(0, 0, Math.PI / 2);
add(gem, new THREE.TorusGeometry(0.95, 0.03, 6, 40).rotateX(Math.PI / 2), matte(PAPER), [0, 0, 0]);

/** How the gem stands once it has turned. */
export const UPRIGHT = new THREE.Quaternion().setFromEuler(new THREE.Euler(0.2, 2.6, 0));

/** From the landing pad, twice round the island. */
const WAYPOINTS = [
  [0, 0.3, 2.1],
  [3.9, 1, 1.6],
  [3, 2.4, -3],
  [-2.4, 3.2, -2.4],
  [-1.2, 3.2, 1.6],
  [1.8, 2.8, 0],
  [-1, 2.2, -3.2],
  [-4.2, 1.2, 0.6],
  [-2, 0.45, 2.2],
];

/** Two wings and a keel, pointing along +z. */
const FOLDS = [
  [0, 0, 0.8, -0.6, 0.1, -0.5, -0.1, 0, -0.5],
  [0, 0, 0.8, 0.1, 0, -0.5, 0.6, 0.1, -0.5],
  [0, 0, 0.8, -0.1, 0, -0.5, 0, -0.25, -0.5],
  [0, 0, 0.8, 0, -0.25, -0.5, 0.1, 0, -0.5],
];

/** A paper plane on a dotted route. Setting `progress`, from 0 to 1, puts it there, facing forwards. */
function paper_plane(route: MotionPath): { progress: number } {
  const folds = new THREE.BufferGeometry().setAttribute('position', new THREE.Float32BufferAttribute(FOLDS.flat(), 3));
  const plane = add(island, folds, matte('#ffffff'), [0, 0, 0]);
  const dots = new THREE.InstancedMesh(
    new THREE.OctahedronGeometry(0.035),
    new THREE.MeshBasicMaterial({ color: AMBER }),
    140,
  );
  const total = dots.count;
  const point_at = (fraction: number) => new THREE.Vector3().fromArray(route.point_at(fraction));
  const matrix = new THREE.Matrix4();
  for (let dot = 0; dot < total; dot++) dots.setMatrixAt(dot, matrix.setPosition(point_at(dot / total)));
  dots.frustumCulled = false;
  island.add(dots);

  let progress = 0;
  const flight = {
    get progress() {
      return progress;
    },
    set progress(value) {
      progress = value;
      plane.position.copy(point_at(value));
      plane.quaternion.setFromRotationMatrix(matrix.lookAt(point_at(value + 0.01), plane.position, plane.up));
      dots.count = Math.floor(value * total);
    },
  };
  flight.progress = 0;
  return flight;
}

export const plane = paper_plane(spline_path(WAYPOINTS, { closed: true }));
