// Checked by `npm run typecheck`; nothing here runs.
import {
  RepeatMode,
  Tween,
  TweenChain,
  adapt,
  ease_out_quad,
  lerp_angle,
  tween,
  tween_props,
  tween_value,
  type Coroutine,
} from 'cotween';
import { expectTypeOf } from 'vitest';

declare class Vector {
  x: number;
  y: number;
  clone(): Vector;
}

interface Sprite {
  x: number;
  alpha: number;
  tint: number;
  name: string;
  position: Vector;
  readonly scale: Vector;
  size: [number, number];
  matrix: Float32Array;
  material: { opacity: number; color: { r: number; g: number; b: number } };
  parent: Sprite;
}

declare const hero: Sprite;

export function properties_and_targets() {
  expectTypeOf(tween(hero, 'x', 10, 1)).toEqualTypeOf<Coroutine<boolean>>();
  tween(hero, 'position', { x: 1, y: 2 }, 1);
  tween(hero, 'position', { x: 1 }, 1);
  tween(hero, 'position', hero.parent.position, 1);
  tween(hero, 'position', () => hero.parent.position, 1);
  tween(hero, 'scale', 2, 1);
  tween(hero, 'size', [1, 2], 1);
  tween(hero, 'matrix', [1, 0, 0, 1], 1);
  tween(hero, 'material', { opacity: 0 }, 1);
  tween(hero.matrix, 3, 1, 1);
  tween([0, 0], 1, 10, 1);

  // @ts-expect-error no such property
  tween(hero, 'z', 10, 1);
  // @ts-expect-error a string for a number
  tween(hero, 'x', '10', 1);
  // @ts-expect-error a vector for a number
  tween(hero, 'x', { x: 1 }, 1);
  // @ts-expect-error no such channel
  tween(hero, 'position', { z: 1 }, 1);
  // @ts-expect-error a string for a channel
  tween(hero, 'position', { x: 'left' }, 1);
  // @ts-expect-error a function that gives the wrong type
  tween(hero, 'x', () => 'left', 1);
  // @ts-expect-error no duration
  tween(hero, 'x', 10);
}

export function dotted_paths() {
  tween(hero, 'position.x', 10, 1);
  tween(hero, 'material.color', { r: 1 }, 1);
  tween(hero, 'parent.parent.material.color.r', 1, 1);

  // @ts-expect-error a wrong last segment
  tween(hero, 'position.z', 10, 1);
  // @ts-expect-error a wrong first segment
  tween(hero, 'positon.x', 10, 1);
  // @ts-expect-error a wrong target at the end of a path
  tween(hero, 'material.opacity', { r: 1 }, 1);
}

export function options() {
  tween(hero, 'x', 10, 1, ease_out_quad);
  tween(hero, 'x', 10, 1, 'ease_out_quad');
  tween(hero, 'x', 10, { speed: 5 }, { easing: 'quad.out', delay: 1, from: 0, relative: true, lerp: lerp_angle });
  tween(hero, 'x', 10, 1, { repeat: 2, repeat_mode: RepeatMode.YOYO, repeat_delay: 1 });
  tween(hero, 'x', 10, 1, {
    repeat_mode: 'rewind',
    on_step: (progress) => expectTypeOf(progress).toEqualTypeOf<number>(),
    on_repeat: (index) => expectTypeOf(index).toEqualTypeOf<number>(),
  });
  tween(hero, 'name', 'Ada', 1, { lerp: (from, to, t) => (t < 0.5 ? from : to.toUpperCase()) });

  // @ts-expect-error an unknown option
  tween(hero, 'x', 10, 1, { onComplete() {} });
  // @ts-expect-error an unknown mode
  tween(hero, 'x', 10, 1, { repeat_mode: 'pingpong' });
  // @ts-expect-error from of the wrong type
  tween(hero, 'x', 10, 1, { from: 'left' });
  // @ts-expect-error a lerp for another type
  tween(hero, 'x', 10, 1, { lerp: (from: string) => from });
}

export function other_forms() {
  expectTypeOf(tween_props(hero, { x: 1, position: { y: 2 } }, 1)).toEqualTypeOf<Coroutine<boolean>>();
  tween_value(0, 1, 1, (value) => expectTypeOf(value).toEqualTypeOf<number>());
  tween_value({ x: 0 }, { x: 1 }, 1, (value) => expectTypeOf(value.x).toEqualTypeOf<number>());
  expectTypeOf(
    new TweenChain(hero, 'x', 0)
      .to(1, 1)
      .wait(1)
      .call(() => {})
      .on_complete(() => {})
      .build(),
  ).toEqualTypeOf<Coroutine<boolean>>();
  Tween.alpha(hero, 0, 1, { attr: 'material.opacity', delay: 1 });
  Tween.colour(hero, '#f00', 1, { space: 'oklab' });
  Tween.colour(hero, [1, 0, 0], 1, ease_out_quad);

  // @ts-expect-error no such property
  tween_props(hero, { z: 1 }, 1);
  // @ts-expect-error a string for a number
  tween_props(hero, { x: 'left' }, 1);
  // @ts-expect-error ends of different types
  tween_value(0, 'one', 1, () => {});
  // @ts-expect-error no such property
  new TweenChain(hero, 'z').build();
  // @ts-expect-error a vector for a number
  new TweenChain(hero, 'x').to({ x: 1 }, 1);
  // @ts-expect-error alpha is a number
  Tween.alpha(hero, 'clear', 1);
}

export class Actor {
  x = 0;
  position = { x: 0, y: 0 };

  *enter(): Coroutine {
    yield* tween(this, 'x', 10, 1, { from: 0 });
    yield* tween(this, 'position', { y: 10 }, 1);
    yield* tween(this, 'position.x', 10, 1);
    yield* tween_props(this, { x: 10 }, 1);
    yield* new TweenChain(this, 'x').to(10, 1).build();

    // @ts-expect-error no such property
    yield* tween(this, 'z', 10, 1);
    // @ts-expect-error a string for a number
    yield* tween(this, 'x', 'left', 1);
  }
}

adapt((thing) => thing.type === 'body', { properties: { angle: { wrap: 360 } } });
adapt(Actor, { is_alive: (actor) => actor.x > 0 });
// @ts-expect-error no such member
adapt(Actor, { is_alive: (actor) => actor.y > 0 });
