import {
  loop,
  spring,
  tween,
  wait,
  type Coroutine,
  type Easing,
  type RepeatMode,
} from 'cotween';

export interface Dot {
  time: number;
  value: number;
}

// Time runs straight across, and the value is eased.
export function* trace(dot: Dot, easing: Easing): Coroutine {
  yield* tween(dot, 'value', 1, 1.6, {
    from: 0,
    easing,
    repeat: Infinity,
    repeat_delay: 0.6,
    on_step: (progress) => (dot.time = progress),
  });
}

// `repeat` counts total plays. On the way back, yoyo
// eases forwards again, and rewind runs time backwards.
export function play_four_times(dot: Dot, repeat_mode: RepeatMode) {
  const target = repeat_mode === 'incremental' ? 0.25 : 1;
  return loop(function* () {
    yield* tween(dot, 'value', target, 1, {
      from: 0,
      easing: 'bounce.out',
      repeat: 4,
      repeat_mode,
    });
    yield* wait(0.4);
  });
}

// A spring keeps the velocity of the one it replaces.
export function pull(dot: Dot, target: number, bounce: number) {
  return spring(dot, 'value', target, { duration: 1.2, bounce });
}
