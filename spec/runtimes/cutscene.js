// A cutscene that needs nothing but the language, so that any runtime can play it.

import { Scheduler, Timeline, Tween, all, cue, spring, tween, unskippable, wait, wait_for } from 'cotween';

/** Plays the scene at `hertz`, gives `answer` at the choice, and returns what it saw at each stop. */
export default function play({ hertz, answer }) {
  const hero = { x: 0, alpha: 0, gold: 10 };
  const camera = { position: { x: 0, y: 0 }, zoom: 1 };
  const gate = { y: 0, glow: 0 };
  const heard = [];
  const events = [];
  let choose;

  function* toll_bridge() {
    yield* all([
      tween(hero, 'x', 100, 1, 'ease_out_quad'),
      Tween.alpha(hero, 1, 1),
      tween(camera, 'position', { x: 80, y: -40 }, 1, 'ease_in_out_sine'),
    ]);
    yield* cue(() => heard.push('halt'));
    yield* all([spring(camera, 'zoom', 2, { stiffness: 100, damping: 12 }), wait(3)]);
    yield* new Timeline()
      .add(gate, 'y', 60, 1, { easing: 'ease_in_cubic' })
      .call(() => events.push('gate open'), 1)
      .add(gate, 'glow', 1, 2, { at: 0 })
      .play();
    yield* cue(() => heard.push('creak'));
    const choice = yield* unskippable(wait_for((resolve) => void (choose = resolve)));
    events.push(choice);
    if (choice === 'pay') hero.gold -= 5;
    yield* tween(hero, 'x', 300, choice === 'pay' ? 2 : 1);
    yield* cue(() => heard.push('farewell'));
  }

  const errors = [];
  const scheduler = new Scheduler({ on_error: (error) => errors.push(String(error)) });
  const task = scheduler.start(toll_bridge);

  const look = () => JSON.parse(JSON.stringify({ hero, camera, gate, heard, events, errors, state: task.state }));
  function watch(seconds) {
    for (let frame = 0; frame < seconds * hertz; frame++) scheduler.tick(1 / hertz);
    return look();
  }
  function skip() {
    task.skip();
    return look();
  }

  const walking = watch(0.25);
  const zooming = watch(1);
  const opening = watch(3.25);
  const asked = skip();
  const waiting = watch(1);
  choose(answer);
  // The answer arrives with the next tick.
  scheduler.tick(0);
  const crossing = watch(0.5);
  return { walking, zooming, opening, asked, waiting, crossing, ended: skip() };
}
