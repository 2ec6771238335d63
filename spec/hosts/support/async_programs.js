/** Random async programs of tweens, delayed calls, awaits and kills, and one interpreter that plays them in either library. */
import fc from 'fast-check';
import { settle } from './twins.js';

const FRAME = 0.25;
/**
 * Each frame has a very short one on both sides. GSAP starts, overwrites and kills up to a frame apart from cotween, as the
 * migration page says, and that then comes to less than the tolerance.
 */
const SLIVER = 1e-5;
const OBJECTS = 3;

const index_below = (count) => fc.nat(count - 1);
const frames = (min, max) => fc.integer({ min, max }).map((count) => count * FRAME);
const step = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
const number = fc.integer({ min: -9, max: 9 });
const targets = fc.oneof(fc.record({ x: number }), fc.record({ y: number }), fc.record({ x: number, y: number }));

const kill = fc.oneof(
  step('kill', { object: index_below(OBJECTS) }),
  step('kill_several', { objects: fc.subarray([0, 1, 2]) }),
  step('kill_call', { which: fc.nat(3) }),
);

const tween = (hook, is_awaited) =>
  step('to', {
    object: index_below(OBJECTS),
    targets,
    duration: frames(1, 4),
    delay: fc.oneof(fc.constant(0), frames(0, 3)),
    overwrite: fc.constantFrom(undefined, false, true, 'auto', 'auto'),
    hook,
    is_awaited,
  });

const hook = fc.oneof(
  fc.constant(undefined),
  kill,
  step('kill_own', {}),
  step('destroy_own', {}),
  tween(fc.constant(undefined), fc.constant(false)),
);

const statement = fc.oneof(
  { weight: 4, arbitrary: tween(hook, fc.boolean()) },
  { weight: 2, arbitrary: step('after', { seconds: frames(1, 4), hook, is_awaited: fc.boolean() }) },
  { weight: 1, arbitrary: step('await_all', {}) },
  { weight: 1, arbitrary: kill },
);

/** Some async functions that run side by side. */
export const async_programs = fc.array(fc.array(statement, { minLength: 1, maxLength: 6 }), {
  minLength: 1,
  maxLength: 3,
});

/**
 * Plays a program until it is at rest. Returns when each await went on and each hook was called, and the values.
 * @param may_start Is given each tween that is about to start, with its place in the program, and may leave it out.
 */
export async function play(program, library, may_start) {
  const objects = Array.from({ length: OBJECTS }, () => ({ x: 0, y: 0, destroyed: false }));
  const [events, calls] = [{}, []];
  let now = 0;

  function run(action, place, own) {
    const { kind } = action;
    const obj = objects[action.object];
    function call() {
      events[`${place} called`] = now;
      if (action.hook) run(action.hook, `${place}.hook`, kind === 'to' ? obj : call);
    }
    if (kind === 'to') {
      const is_wanted = !obj.destroyed && may_start(place, obj, action, now);
      return is_wanted ? library.to(obj, action, now, call) : undefined;
    }
    if (kind === 'after') return calls.push(call) && library.after(action.seconds, call, now);
    if (kind === 'kill') library.kill(obj);
    else if (kind === 'kill_several') library.kill(action.objects.map((index) => objects[index]));
    else if (kind === 'kill_call') library.kill(calls[action.which] ?? call);
    else if (kind === 'destroy_own' && typeof own === 'object') library.destroy(own);
    else library.kill(own);
    return undefined;
  }

  async function run_all(statements, thread) {
    const loose = [];
    for (const [index, action] of statements.entries()) {
      const place = `${thread}.${index}`;
      const is_join = action.kind === 'await_all';
      const started = is_join ? undefined : run(action, place);
      if (!is_join && !action.is_awaited) loose.push(started);
      // GSAP keeps only a tween's last `then`, so each is awaited once.
      else if (started || is_join) {
        await (started ?? Promise.all(loose.splice(0)));
        events[`${place} went on`] = now;
      }
    }
  }

  program.forEach((statements, thread) => void run_all(statements, thread));
  await settle();
  while (library.is_busy()) {
    library.tick(SLIVER);
    library.tick(FRAME - 2 * SLIVER);
    now += FRAME;
    library.tick(SLIVER);
    await settle();
  }
  return { events, values: objects.map(({ x, y }) => [x, y]) };
}
