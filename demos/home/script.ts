import { all, stagger, tween, wait, type Coroutine } from 'cotween';
import { balls } from './hero.js';

export function* hop(): Coroutine {
  const leaps = balls.map(function* (ball) {
    yield* tween(ball, 'squash', 0.4, 0.15);
    yield* all([
      tween(ball, 'squash', 0, 0.6, 'elastic.out'),
      tween(ball, 'y', 70, 0.35, 'quad.out'),
    ]);
    yield* tween(ball, 'y', 0, 0.8, 'bounce.out');
  });
  yield* stagger(0.12, leaps);
  yield* wait(0.3);
}
