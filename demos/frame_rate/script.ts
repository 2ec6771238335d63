import { all, race, tween, wait, type Coroutine } from 'cotween';

export interface Ball {
  x: number;
  y: number;
}

// No duration here is a whole number of frames. Each
// event still happens at its own exact time, and what
// is left of the tick carries into the next step.
export function* routine(
  ball: Ball,
  log: (event: string) => void,
): Coroutine {
  log('start');
  yield* wait(0.13);

  yield* all([
    tween(ball, 'x', 70, 1.86),
    tween(ball, 'y', 45, 0.31, {
      easing: 'quad.out',
      repeat: 6,
      repeat_mode: 'rewind',
      on_repeat: (cycle) => log(cycle % 2 ? 'land' : 'peak'),
    }),
  ]);
  log('stop');

  // These end 1 ms apart, within one tick. The fox always wins.
  const winner = yield* race([
    runner('hare', 0.372),
    runner('fox', 0.371),
  ]);
  log(winner);

  yield* all([
    tween(ball, 'x', 100, 0.77, 'sine.in'),
    tween(ball, 'y', 70, 0.77, 'back.out'),
  ]);
  log('done');
}

function* runner(name: string, seconds: number): Coroutine<string> {
  yield* wait(seconds);
  return name;
}
