import { Timeline, shake, spring, stagger, tween } from 'cotween';
import { UPRIGHT, camera, gem, island, plane, trees } from './scene.js';

const grow = trees.map((tree) =>
  tween(tree, 'scale', 1.15, 1.1, 'elastic.out'),
);
const bouncy = { duration: 1.7, bounce: 0.7 };
const gold = { r: 1, g: 0.55, b: 0.1 };
const bob = new Timeline();
bob.to(gem.position, { y: 2.9 }, 0.75, 'sine.inOut');

export const timeline = new Timeline()
  .label('fly')
  .to(plane, { progress: 1 }, 6, 'sine.inOut')
  .to(island.rotation, { y: -0.5 }, 6, { at: '<' })
  .to(camera.position, { y: 4.5 }, 6, { at: '<' })

  // A quaternion takes the short way round by itself.
  .label('turn')
  .to(gem, { quaternion: UPRIGHT }, 0.8, 'back.inOut')
  .add(spring(gem.position, 'y', 2.5, bouncy))

  .label('bloom')
  .add(shake(island.position, 'x', 0.3, 0.6))
  .to(gem.material, { color: gold }, 0.6, { at: '<' })
  .add(stagger(0.15, grow))

  .label('idle')
  .add(bob, { repeat: 4, repeat_mode: 'rewind' });
