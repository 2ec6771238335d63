import { Timeline, spline_path } from 'cotween';
import { Euler, Quaternion } from 'three';
import {
  WAYPOINTS,
  camera,
  gem,
  island,
  paper_plane,
  trees,
} from './scene.js';

const plane = paper_plane(spline_path(WAYPOINTS, { closed: true }));
const upright = new Quaternion().setFromEuler(new Euler(0.2, 2.6, 0));

// Each tree starts a little after the one before.
const grove = new Timeline();
trees.forEach((tree, index) =>
  grove.add(tree, 'scale', 1.15, 1.1, {
    at: index ? '<+=0.13' : 0,
    easing: 'elastic.out',
  }),
);

export const timeline = new Timeline()
  .label('fly')
  .add(plane, 'progress', 1, 6, { easing: 'sine.inOut' })
  .add(island, 'rotation.y', -0.5, 6, { at: '<' })

  // A quaternion takes the short way round by itself.
  .label('turn')
  .add(gem, 'quaternion', upright, 1.5, { easing: 'back.inOut' })
  .add(gem, 'position.y', 2.5, 1.5, { at: '<', easing: 'cubic.inOut' })

  .label('bloom')
  .add(gem.material, 'color', { r: 1, g: 0.55, b: 0.1 }, 0.6)
  .add(camera, 'position', { y: 4, z: 15 }, 2, {
    at: '<',
    easing: 'sine.inOut',
  })
  .add(grove, { at: 'bloom' });
