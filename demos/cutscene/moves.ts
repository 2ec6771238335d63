import { all, loop, sequence, tween, wait, type Coroutine } from 'cotween';
import type { Container, PointData } from 'pixi.js';
import { beam, eye, hold_lantern, lantern, props, star, waves } from './scene.js';

const SWAY = { easing: 'sine.inOut', repeat: Infinity, repeat_mode: 'yoyo' } as const;

export function* walk(actor: Container, x: number): Coroutine {
  const step = { relative: true, easing: 'sine.out', repeat: 14, repeat_mode: 'rewind' } as const;
  yield* all([
    tween(actor, 'x', x, 2.1),
    tween(actor, 'y', -5, 0.15, step),
    tween(actor, 'rotation', 0.07, 0.15, step),
  ]);
}

/** Throws a prop in an arc. */
export function* toss(prop: Container, to: PointData): Coroutine {
  if (prop === lantern) {
    // Nothing is drawn in a replay, so the lantern has not followed the keeper.
    hold_lantern();
    props.is_lantern_held = false;
  }
  const peak = Math.min(prop.y, to.y) - 80;
  yield* all([
    tween(prop, 'x', to.x, 1.4, 'sine.inOut'),
    sequence([tween(prop, 'y', peak, 0.8, 'quad.out'), tween(prop, 'y', to.y, 0.6, 'quad.in')]),
  ]);
}

function* blink(): Coroutine {
  yield* wait(2.6);
  yield* tween(eye, 'scale.y', 0.1, 0.08, { repeat: 2, repeat_mode: 'yoyo' });
}

/** What moves without being told, and goes on after the story. */
export function* ambience(): Coroutine {
  yield* all([
    ...waves.map((band, index) =>
      tween(band, 'x', index % 2 ? -44 : 44, 2.4 + index * 0.5, { ...SWAY, relative: true }),
    ),
    loop(blink),
    tween(lantern, 'rotation', 0.2, 0.9, { ...SWAY, from: -0.2 }),
    tween(star, 'rotation', Math.PI, 6, { repeat: Infinity }),
    tween(beam, 'rotation', 0.1, 4, { ...SWAY, from: -0.16 }),
  ]);
}
