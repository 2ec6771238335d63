import {
  Timeline,
  TweenChain,
  curve,
  follow,
  keyframes,
  lerp_round,
  lerp_string,
  shake,
  spring,
  stagger,
  tween,
  tween_props,
  tween_value,
  wait,
  type Coroutine,
  type FollowOptions,
  type Keyframe,
  type StaggerOptions,
} from 'cotween';

const hero = { x: 0, width: '0px', visible: true, position: { x: 0, y: 0 } };

const hop: Keyframe[] = [{ at: 0.5, value: -40, easing: 'ease-out' }];
new Timeline().add(keyframes(hero, 'x', hop, 1, { repeat: 2 }), { at: 1 });
keyframes(hero, 'position', [{ at: 1, value: { y: 2 } }], { speed: 3 }, 'ease-in-out');
keyframes(hero, 'width', [{ at: 1, value: '4px' }], 1, { lerp: lerp_string });
// @ts-expect-error
keyframes(hero, 'position', [{ at: 1, value: { z: 2 } }], 1);
// @ts-expect-error
keyframes(hero, 'x', [{ value: 2 }], 1);
// @ts-expect-error
keyframes(hero, 'y', hop, 1);

tween(hero, 'x', 1, 1, 'ease-in');
tween(hero, 'x', 1, 1, { easing: 'ease-out', additive: true });
tween_props(hero, { x: 1 }, 1, { additive: true, lerp: lerp_round });
tween(hero, 'x', 1, 1, curve([[0.5, 1.2]]));
// @ts-expect-error
tween(hero, 'x', 1, 1, 'ease-out-in');
// @ts-expect-error
curve([0.5, 1.2]);
// @ts-expect-error
new TweenChain(hero, 'x').to(1, 1, { additive: true });
// @ts-expect-error
tween_value(0, 1, 1, () => {}, { additive: true });

tween(hero, 'position', { x: 1 }, 1, { lerp: lerp_round });
tween(hero, 'width', '4px', 1, { lerp: lerp_string });
export const pixel: { x: number; y: number } = lerp_round(hero.position, { x: 1, y: 1 }, 0.5);
export const score: number = lerp_round(0, 10, 0.5);
// @ts-expect-error
tween(hero, 'x', 1, 1, { lerp: lerp_string });

const ripple: StaggerOptions = { from: 'center', grid: [2, 1], easing: 'ease-in' };
export const results: Coroutine<[boolean, void]> = stagger(0.1, [tween(hero, 'x', 1, 1), wait(1)], ripple);
stagger(0.1, [], { from: 3, grid: [2, 2] });
// @ts-expect-error
stagger(0.1, [], { from: 'middle' });
// @ts-expect-error
stagger(0.1, [], { easing: 'wobble' });

const lazy: FollowOptions = { duration: 1, velocity: 5 };
follow(hero, 'x', () => 1, lazy);
follow(hero, 'position', () => hero.position, { stiffness: 50 });
spring(hero, 'position', 0, { velocity: { y: -5 } });
shake(hero, 'x', 2, 1, { easing: 'ease-in', seed: 1 });
// @ts-expect-error
follow(hero, 'x', 1);
// @ts-expect-error
follow(hero, 'visible', () => true);
// @ts-expect-error
spring(hero, 'x', 0, { velocity: { y: -5 } });
// @ts-expect-error
shake(hero, 'x', 2, 1, { easing: 'wobble' });
