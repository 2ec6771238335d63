// Checked by `npm run typecheck`; nothing here runs.
import {
  Scheduler,
  all,
  fork,
  join,
  loop,
  race,
  sequence,
  skippable,
  stagger,
  tween,
  unskippable,
  until,
  wait,
  wait_event,
  wait_for,
  type Coroutine,
  type Task,
} from 'cotween';
import { expectTypeOf } from 'vitest';

declare const hero: { x: number };
declare function ask(): Coroutine<string>;
declare function roll(): Coroutine<number>;

export function* empty_script(): Coroutine {}

export function delegating_function(): Coroutine {
  return tween(hero, 'x', 10, 1);
}

export function* bare_yield(): Coroutine<number> {
  const dt = yield;
  expectTypeOf(dt).toEqualTypeOf<number>();
  return dt;
}

export function* wrong_result(): Coroutine<number> {
  // @ts-expect-error a string is not the declared result
  return yield* ask();
}

export function as_generators() {
  expectTypeOf(tween(hero, 'x', 10, 1)).toExtend<Generator>();
  expectTypeOf(tween(hero, 'x', 10, 1)).toExtend<Generator<unknown, boolean, number>>();
  expectTypeOf(wait(1)).toExtend<Generator>();
  wait(1).next();
  wait(1).next(1 / 60);
  // @ts-expect-error dt is a number
  wait(1).next('soon');
}

export function* results(): Coroutine {
  expectTypeOf(yield* tween(hero, 'x', 10, 1)).toEqualTypeOf<boolean>();
  expectTypeOf(yield* all([ask(), roll, tween(hero, 'x', 10, 1)])).toEqualTypeOf<[string, number, boolean]>();
  expectTypeOf(yield* all([1, 2].map(() => roll()))).toEqualTypeOf<number[]>();
  expectTypeOf(yield* race([ask(), roll])).toEqualTypeOf<string | number>();
  expectTypeOf(yield* sequence([ask(), roll])).toEqualTypeOf<boolean>();
  expectTypeOf(yield* loop((index) => wait(index), 3)).toEqualTypeOf<boolean>();
  expectTypeOf(yield* wait_for(Promise.resolve('texture'))).toEqualTypeOf<string>();
  expectTypeOf(yield* skippable(ask())).toEqualTypeOf<string | undefined>();
  expectTypeOf(yield* unskippable(ask)).toEqualTypeOf<string>();
  yield* stagger(0.1, [ask(), roll]);
  yield* until(() => hero.x > 5);
  yield* wait_event(new EventTarget(), 'click');

  const child = yield* fork(roll);
  expectTypeOf(child).toEqualTypeOf<Task<number>>();
  expectTypeOf(yield* join(child)).toExtend<Task<number>['state']>();

  // @ts-expect-error a number is not a coroutine
  yield* all([wait(1), 0.5]);
  // @ts-expect-error a loop needs a fresh coroutine for each turn
  yield* loop(wait(1));
}

export function tasks(scheduler = new Scheduler({ max_dt: 0.1, on_error: (_error, task) => task.cancel() })) {
  const task = scheduler.start(ask, { owner: hero, key: 'talk', name: 'ask', signal: new AbortController().signal });
  expectTypeOf(task).toEqualTypeOf<Task<string>>();
  expectTypeOf(task.result).toEqualTypeOf<string | undefined>();
  expectTypeOf(task.state).toEqualTypeOf<'running' | 'paused' | 'done' | 'cancelled' | 'failed'>();
  expectTypeOf(task.finished).resolves.toExtend<typeof task.state>();
  scheduler.start(function* () {
    yield* wait(1);
    yield;
  });

  // @ts-expect-error a promise is not a coroutine
  scheduler.start(Promise.resolve());
  // @ts-expect-error the state is read-only
  task.state = 'done';
  // @ts-expect-error dt is required
  scheduler.tick();
}

export function* missing_star(): Coroutine {
  yield;
  yield* tween(hero, 'x', 10, 1);
  // @ts-expect-error a coroutine needs yield*
  yield tween(hero, 'x', 10, 1);
  // @ts-expect-error a number is not a wait
  yield 5;
}

export function* events(name: string): Coroutine {
  expectTypeOf(yield* wait_event(window, 'keydown')).toEqualTypeOf<KeyboardEvent>();
  expectTypeOf(yield* wait_event(document.body, 'pointerdown')).toEqualTypeOf<PointerEvent>();
  expectTypeOf(yield* wait_event(window, 'error')).toEqualTypeOf<Event>();
  expectTypeOf(yield* wait_event<CustomEvent<string>>(window, 'choose')).toEqualTypeOf<CustomEvent<string>>();
  expectTypeOf(yield* wait_event<Event>(window, 'keydown')).toEqualTypeOf<Event>();
  expectTypeOf(wait_event(window, 'choose')).toEqualTypeOf<Coroutine<unknown>>();
  expectTypeOf(wait_event(window, name)).toEqualTypeOf<Coroutine<unknown>>();
  // @ts-expect-error it emits nothing
  yield* wait_event(hero, 'click');
}

declare const enemy: { on(name: 'hurt' | (string & {}), action: (damage: number) => void): { cancel(): void } };

export function* emitter_without_off(): Coroutine {
  expectTypeOf(wait_event(enemy, 'hurt')).toEqualTypeOf<Coroutine<unknown>>();
  expectTypeOf(yield* wait_event<number>(enemy, 'hurt')).toEqualTypeOf<number>();
  // @ts-expect-error an emitter needs the event's name
  yield* wait_event(enemy);
  // @ts-expect-error so does an EventTarget
  yield* wait_event(window);
}
