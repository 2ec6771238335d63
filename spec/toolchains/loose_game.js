/** A game that uses each kind of animation. `play()` returns what it saw. */
import { Scheduler, Timeline, TweenChain, all, spring, stagger, tween, tween_props, tween_value } from 'cotween';
import { inspect } from 'cotween/inspector';
import { mark, record } from 'cotween/replay';

/** Runs what `make` returns for some seconds, in ticks of a quarter. */
function after(seconds, obj, make) {
  const scheduler = new Scheduler();
  scheduler.start(make(obj));
  for (let time = 0; time < seconds; time += 0.25) scheduler.tick(0.25);
  return obj;
}

class Point {
  #x = 0;
  get x() {
    return this.#x;
  }
  set x(x) {
    this.#x = x;
  }
}

function play_scene() {
  const [scheduler, hero] = [new Scheduler(), { x: 0 }];
  function* walk() {
    yield* tween(hero, 'x', 10, 1);
    yield* mark('door');
    yield* tween(hero, 'x', 50, 2);
  }
  const setup = () => Object.assign(hero, { x: 0 });
  const scene = record(scheduler, walk, { setup });
  scheduler.tick(2);
  const [played, save] = [hero.x, scene.save()];
  const { progress } = inspect(scheduler).tasks[0].motion;
  scene.seek(0.5);
  const rewound = hero.x;
  scene.load(save);
  return { played, progress, rewound, loaded: hero.x };
}

/** An owner of many tasks has them filed in a `Map` of `Set`s. */
function cancel_crowd() {
  const [scheduler, owner, list] = [new Scheduler(), {}, Array.from({ length: 12 }, () => 0)];
  list.forEach((_, index) => scheduler.start(tween(list, index, 8, 1), { owner }));
  scheduler.tick(0.25);
  scheduler.cancel(owner);
  scheduler.tick(0.25);
  return list;
}

export function play() {
  const line = (obj) => new Timeline().add(obj, 'x', 8, 1).add(obj, 'y', 4, 1);
  const [sought, point] = [{ x: 0, y: 0 }, new Point()];
  line(sought).seek(1.25);
  return {
    tween: after(0.5, { x: 0 }, (obj) => tween(obj, 'x', 8, 1, 'quad.in')),
    props: after(0.5, { pos: { x: 0 }, tint: 0 }, (obj) => tween_props(obj, { pos: { x: 8 }, tint: 0x204060 }, 1)),
    chase: after(0.5, { x: 0 }, (obj) => tween(obj, 'x', () => 8, { speed: 4 })),
    value: after(0.5, {}, (obj) => tween_value(point, { x: 8 }, 1, ({ x }) => (obj.x = x))),
    chain: after(1.5, { x: 0 }, (obj) => new TweenChain(obj, 'x').to(8, 1).to(2, 1).build()),
    springs: after(0.25, { x: 0, y: 0 }, (obj) =>
      all([
        spring(obj, 'x', 1, { stiffness: 100, damping: 20 }),
        spring(obj, 'y', () => 2, { stiffness: 100, damping: 20 }),
      ]),
    ),
    stagger: after(0.5, [0, 0], (list) => stagger(0.25, [tween(list, 0, 8, 1), tween(list, 1, 8, 1)])),
    timeline: after(1.5, { x: 0, y: 0 }, (obj) => line(obj).play()),
    sought,
    crowd: cancel_crowd(),
    scene: play_scene(),
  };
}
