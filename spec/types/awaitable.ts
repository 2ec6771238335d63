// Checked by `npm run typecheck`; nothing here runs.
import { Scheduler, join, wait, type Task } from 'cotween';
import { expectTypeOf } from 'vitest';

declare const popup: { alpha: number; scale: { x: number; y: number }; visible: boolean };
const scheduler = new Scheduler();

export async function hide(): Promise<void> {
  expectTypeOf(await scheduler.to(popup, { alpha: 0, scale: 0.8 }, 0.3, 'back.in')).toEqualTypeOf<boolean>();
  expectTypeOf(await scheduler.after(1)).toEqualTypeOf<boolean>();
  const asking = scheduler.start(function* () {
    yield* wait(1);
    return 'yes' as const;
  });
  expectTypeOf(await asking).toEqualTypeOf<'yes'>();
  await scheduler.to(popup, { alpha: 0 }, 1, { overwrite: 'auto', on_start() {} });
  await Promise.all([
    scheduler.to(popup.scale, { x: 1 }, 1, { delay: 1, owner: popup, key: 'pop' }),
    scheduler.after(2),
  ]);
}

const task = scheduler.after(1, () => {}, { owner: popup });
expectTypeOf(task).toExtend<Task<boolean>>();
expectTypeOf(task).toExtend<PromiseLike<boolean>>();
join(task);

// @ts-expect-error -- no such property
scheduler.to(popup, { alhpa: 0 }, 1);
// @ts-expect-error -- no such easing
scheduler.to(popup, { alpha: 0 }, 1, 'bak.in');
// @ts-expect-error -- no such option
scheduler.to(popup, { alpha: 0 }, 1, { ease: 'back.in' });
// @ts-expect-error -- no such way to overwrite
scheduler.to(popup, { alpha: 0 }, 1, { overwrite: 'all' });
// @ts-expect-error -- a boolean needs a lerp
scheduler.to(popup, { visible: false }, 1);

export class Piece {
  y = 0;

  fall(): Task<boolean> {
    return scheduler.to(this, { y: 100 }, 1);
  }
}
