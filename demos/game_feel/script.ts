import {
  Scheduler,
  Tween,
  TweenChain,
  all,
  follow,
  keyframes,
  punch,
  shake,
  stagger,
  tween,
  tween_props,
  type Coroutine,
} from 'cotween';
import {
  FLOOR,
  PANEL_HIDDEN,
  SLIME_X,
  bar,
  camera,
  hero,
  panel,
  rows,
  slime,
  spawn_coin,
  spawn_number,
  tiles,
  wound,
} from './world.js';

export const scheduler = new Scheduler();

// The newest tween wins, so hits can overlap at will.
export function* hit(damage: number): Coroutine {
  wound(damage);
  float_number(damage);
  yield* all([
    tween(hero, 'swing', 0, 0.35, { from: 1, easing: 'cubic.out' }),
    Tween.colour(slime, '#ffffff', 0.08, {
      repeat: 2,
      repeat_mode: 'yoyo',
    }),
    new TweenChain(slime, 'x')
      .to(SLIME_X + 20 + damage, 0.1, 'quad.out')
      .to(SLIME_X, 0.6, 'back.out')
      .build(),
    punch(slime, 'squash', 0.35, 0.6),
    shake(camera, 'x', damage / 4, 0.35),
    ripple(Math.min(damage / 40, 1)),
    tween(bar, 'fill', slime.health, 0.1),
    tween(bar, 'trail', () => slime.health, 0.5, { delay: 0.4 }),
  ]);
}

// Each tile waits by its distance from the slime.
function ripple(strength: number): Coroutine {
  const pulse = [
    { at: 0.15, value: strength },
    { at: 1, value: 0, easing: 'ease-out' },
  ];
  const pulses = tiles.map((tile) => keyframes(tile, 'glow', pulse, 0.4));
  return stagger(0.07, pulses, FLOOR);
}

// When the label dies, so does the task that it owns.
function float_number(damage: number) {
  const label = spawn_number(damage);
  const rise = tween(label, 'y', -140, 2, {
    relative: true,
    easing: 'cubic.out',
  });
  const pop = new TweenChain(label, 'scale', 0)
    .to(1, 0.25, 'back.out')
    .wait(0.45)
    .to(0, 0.2, 'back.in')
    .on_complete(() => label.destroy());
  scheduler.start(all([rise, pop.build()]), { owner: label });
}

// A function target follows the hero as he moves.
export function* loot(): Coroutine {
  const coin = spawn_coin();
  yield* all([
    tween(coin, 'x', () => hero.x, 0.8, 'sine.inOut'),
    new TweenChain(coin, 'y')
      .to(110, 0.4, 'quad.out')
      .to(() => hero.y, 0.4, 'quad.in')
      .build(),
  ]);
  coin.destroy();
  hero.coins++;
  yield* punch(hero, 'scale', 0.25, 0.4);
}

export function* zoom(): Coroutine {
  yield* new TweenChain(camera, 'zoom')
    .to(1.35, 0.25, 'expo.out')
    .wait(0.6)
    .to(1, 0.5, 'sine.inOut')
    .build();
}

export function* open_bag(): Coroutine {
  for (const row of rows) Object.assign(row, { x: -40, alpha: 0 });
  const reveals = rows.map((row) =>
    tween_props(row, { x: 0, alpha: 1 }, 0.3, 'cubic.out'),
  );
  yield* tween(panel, 'x', 0, 0.3, 'expo.out');
  yield* stagger(0.07, reveals);
}

export function* close_bag(): Coroutine {
  yield* tween(panel, 'x', PANEL_HIDDEN, 0.35, 'back.in');
}

export function* hover(): Coroutine {
  const sway = {
    easing: 'sine.inOut',
    repeat: Infinity,
    repeat_mode: 'yoyo',
  } as const;
  yield* all([
    tween(hero, 'hover', -12, 0.8, sway),
    tween(hero, 'x', 290, 2.3, sway),
    follow(camera, 'focus', () => hero.x, { duration: 2 }),
  ]);
}
