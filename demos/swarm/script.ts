import { tween, type Scheduler } from 'cotween';
import { in_galaxy, in_word } from './shapes.js';

export interface Mote {
  x: number;
  y: number;
}

// Two ordinary tweens for each mote, each its own task.
// They never rest, so all of them are written on every tick.
export function release_swarm(
  scheduler: Scheduler,
  count: number,
): Mote[] {
  return Array.from({ length: count }, (_, index) => {
    const mote = in_galaxy(index / count);
    const home = in_word(index / count);
    const opts = {
      delay: (index / count) * 0.6,
      repeat: Infinity,
      repeat_mode: 'yoyo',
    } as const;

    // A different curve on each axis bends the flight.
    scheduler.start(
      tween(mote, 'x', home.x, 4, { ...opts, easing: 'expo.inOut' }),
    );
    scheduler.start(
      tween(mote, 'y', home.y, 4, { ...opts, easing: 'quint.inOut' }),
    );
    return mote;
  });
}
