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

export const timeline = new Timeline()
  .label('fly')
  .add(plane, 'progress', 1, 6, { easing: 'sine.inOut' })
  .add(island, 'rotation.y', -0.5, 6, { at: 'fly' })

  // A quaternion takes the short way round by itself.
  .label('turn')
  .add(gem, 'quaternion', upright, 1.5, { easing: 'back.inOut' })
  .add(gem, 'position.y', 2.5, 1.5, { at: 'turn', easing: 'cubic.inOut' })

  .label('bloom')
  .add(gem.material, 'color', { r: 1, g: 0.55, b: 0.1 }, 0.6)
  .add(camera, 'position', { y: 4, z: 15 }, 2, {
    at: 'bloom',
    easing: 'sine.inOut',
  });

trees.forEach((tree, index) =>
  timeline.add(tree, 'scale', 1.15, 1.1, {
    at: 'bloom',
    delay: index * 0.13,
    easing: 'elastic.out',
  }),
);
