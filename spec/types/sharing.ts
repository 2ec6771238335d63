import { tween, tween_props, type TweenOptions } from 'cotween';

declare const hero: { x: number; y: number; position: { x: number; y: number } };
declare const axis: 'x' | 'y';
declare const half_right: 'x' | 'nope';

const snappy: TweenOptions = { easing: 'quad.out', repeat: 2 };
tween(hero, 'x', 1, 1, snappy);
tween(hero, 'position', { x: 1 }, 1, snappy);
tween_props(hero, { x: 1, 'position.y': 2 }, 1, snappy);

tween(hero, axis, 1, 1);
// @ts-expect-error One of the keys is not a property.
tween(hero, half_right, 1, 1);
