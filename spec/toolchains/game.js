/** A game that uses all four entries and both dependencies. `play()` returns what it saw. */
export const game_source = (path_of = (entry) => (entry === 'cotween' ? entry : `cotween/${entry}`)) => `
import { Scheduler, Tween, cubic_bezier, tween } from '${path_of('cotween')}';
import { TweenSystem, parse_tween } from '${path_of('ecs')}';
import { inspect } from '${path_of('inspector')}';
import { mark, record } from '${path_of('replay')}';

function* walk(hero) {
  yield* mark('start');
  yield* tween(hero, 'x', 100, 2);
}

function play() {
  const scheduler = new Scheduler();
  const sprite = { tint: 0, x: 0 };
  const hero = { x: 0 };
  scheduler.start(tween(sprite, 'x', 10, 1, cubic_bezier(0.25, 0, 0.75, 1)));
  scheduler.start(Tween.colour(sprite, 'rebeccapurple', 0.5));
  const scene = record(scheduler, walk, { setup: () => Object.assign(hero, { x: 0 }) });
  scheduler.tick(0.5);
  const [{ motion }] = inspect(scheduler).tasks;
  const played = hero.x;
  scene.seek(0.25);

  const crate = { y: 0 };
  const tweens = [parse_tween({ target: 'crate', propertyKey: 'y', from: 0, to: 8, duration: 2 })];
  new TweenSystem({ tweens: () => tweens, resolve: () => crate }).update(0.5);
  return { sprite, progress: motion.progress, played, rewound: hero.x, crate };
}
`;
