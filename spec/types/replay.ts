// Checked by `npm run typecheck`; nothing here runs.
import { Scheduler, tween, wait_for, type Coroutine, type Task } from 'cotween';
import { ask, mark, record, remember, type Save, type Scene } from 'cotween/replay';
import { expectTypeOf } from 'vitest';

const scheduler = new Scheduler();
const setup = () => ({ x: 0 });
declare const choose: () => Coroutine<'Pay' | 'Run'>;

function* toll(world: { x: number }): Coroutine<string> {
  expectTypeOf(yield* remember('mood', Math.random)).toEqualTypeOf<number>();
  expectTypeOf(yield* ask('load', wait_for(Promise.resolve(true)))).toEqualTypeOf<boolean>();
  const answer = yield* ask('toll', choose);
  expectTypeOf(answer).toEqualTypeOf<'Pay' | 'Run'>();
  yield* mark('bridge');
  yield* tween(world, 'x', 1, 1);
  return answer;
}

const scene = record(scheduler, toll, { setup, version: '1.2', from: localStorage.getItem('save') });
expectTypeOf(scene).toEqualTypeOf<Scene<string, { x: number }>>();
expectTypeOf(scene.task).toEqualTypeOf<Task<string>>();
expectTypeOf(scene.save()).toEqualTypeOf<Save>();
export const any_scene: Scene = scene;

record(scheduler, (world) => tween(world, 'x', 1, 1), { setup, from: scene.save() });
record(scheduler, choose, { setup() {} });
scene.seek('bridge');
scene.reload(toll);
expectTypeOf(scene.fit).toEqualTypeOf<'exact' | 'near' | 'partial'>();
expectTypeOf([scene.can_back, scene.can_forward, scene.forward()]).toEqualTypeOf<boolean[]>();
record(scheduler, toll, { setup, autosave: (save) => expectTypeOf(save).toEqualTypeOf<Save>() });
expectTypeOf(ask('toll', choose, { accepts: (key) => key.startsWith('P') })).toEqualTypeOf<Coroutine<'Pay' | 'Run'>>();
mark('crossed', { final: true });

// @ts-expect-error There is no setup.
record(scheduler, toll, {});
// @ts-expect-error Setup does not make what the script takes.
record(scheduler, toll, { setup: () => ({ y: 0 }) });
// @ts-expect-error A generator cannot be run again.
record(scheduler, toll(setup()), { setup });
// @ts-expect-error The edited script needs another world.
scene.reload((_world: { name: string }) => choose());
// @ts-expect-error The time is set by seek.
scene.time = 1;
