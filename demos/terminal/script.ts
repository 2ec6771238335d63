import { all, fork, shake, tween, wait, type Coroutine } from 'cotween';
import { letters_of } from '../shell/letters.js';
import { caption, flag, lander } from './scene.js';

export function* landing(): Coroutine {
  yield* all([
    say('Moth to base: beginning descent.'),
    tween(lander, 'x', 12, 2.4, 'sine.out'),
    tween(lander, 'y', 1, 2.4, 'quad.out'),
  ]);

  const flicker = yield* fork(
    tween(lander, 'flame', 3, 0.12, { from: 1, repeat: Infinity }),
  );
  yield* all([
    say('Easy... easy...'),
    tween(lander, 'x', 20, 2, 'sine.inOut'),
    tween(lander, 'y', 8, 2, 'sine.inOut'),
  ]);
  flicker.cancel();
  lander.flame = 0;

  yield* all([say('Contact!'), shake(lander, 'x', 1.5, 0.5)]);
  yield* tween(flag, 'height', 4, 0.8, 'back.out');
  yield* say('No DOM here. Just a tick.');
}

function* say(line: string): Coroutine {
  Object.assign(caption, { line, typed: 0 });
  yield* tween(caption, 'typed', letters_of(line).length, { speed: 30 });
  yield* wait(0.7);
}
