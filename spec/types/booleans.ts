// Checked by `npm run typecheck` and `npm run test:types`; nothing here runs.
import { Timeline, Track, TweenChain, punch, shake, spring, tween, tween_props, tween_value } from 'cotween';
import { expectTypeOf } from 'vitest';

declare const door: { x: number; open: boolean; locked?: boolean };
const flip = <V>(from: V, to: V, t: number): V => (t < 0.5 ? from : to);

tween(door, 'open', true, 1, { lerp: (from, to, t) => (t < 0.5 ? from : to) });
tween(door, 'locked', true, 1, { lerp: flip, easing: 'quad.out' });
tween_props(door, { x: 1, open: true }, 1, { lerp: flip });
tween_value(false, true, 1, (open) => expectTypeOf(open).toEqualTypeOf<boolean>(), { lerp: flip });
new TweenChain(door, 'open').to(true, 1, { lerp: flip });
new Timeline().add(door, 'open', true, 1, { lerp: flip });
expectTypeOf(new Track(false, true, 1, { lerp: flip }).value).toEqualTypeOf<boolean>();

// A value whose type is not known may be anything.
tween(JSON.parse('{}'), 'x', 1, 1);
tween({ x: JSON.parse('0') }, 'x', 1, 1);

// @ts-expect-error A boolean needs a lerp.
tween(door, 'open', true, 1);
// @ts-expect-error A boolean needs a lerp.
tween(door, 'locked', true, 1);
// @ts-expect-error A boolean needs a lerp.
tween(door, 'open', true, 1, 'quad.out');
// @ts-expect-error A boolean needs a lerp.
tween(door, 'open', true, 1, { delay: 1 });
// @ts-expect-error A boolean needs a lerp.
tween_props(door, { x: 1, open: true }, 1);
// @ts-expect-error A boolean needs a lerp.
tween_props(door, { open: true }, 1, { delay: 1 });
// @ts-expect-error A boolean needs a lerp.
tween_value(false, true, 1, () => {});
// @ts-expect-error A boolean needs a lerp.
new TweenChain(door, 'open').to(true, 1);
// @ts-expect-error A boolean needs a lerp.
new Timeline().add(door, 'open', true, 1);
// @ts-expect-error A boolean needs a lerp.
new Track(false, true, 1).reset();
// @ts-expect-error It takes no lerp, so it cannot move a boolean.
spring(door, 'open', true);
// @ts-expect-error It takes no lerp, so it cannot move a boolean.
shake(door, 'open', true, 1);
// @ts-expect-error It takes no lerp, so it cannot move a boolean.
punch(door, 'open', true, 1);
