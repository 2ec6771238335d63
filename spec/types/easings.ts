// Checked by `npm run typecheck` and `npm run test:types`; nothing here runs.
import { Timeline, Track, Tween, TweenChain, follow_path, tween, tween_props, tween_value } from 'cotween';
import type { Easing, EasingName, MotionPath } from 'cotween';

declare const hero: { x: number; y: number };
declare const path: MotionPath;
declare const saved: string;
declare const canonical: EasingName;
declare const either: Easing | EasingName | undefined;
declare const half_right: 'quad.out' | 'power2.out';

tween(hero, 'x', 1, 1, 'easeOutQuad');
tween(hero, 'x', 1, 1, 'QuadOut');
tween(hero, 'x', 1, 1, 'ease-in-out-back');
tween(hero, 'x', 1, 1, 'Sine.easeInOut');
tween(hero, 'x', 1, 1, 'linear');
tween(hero, 'x', 1, 1, canonical);
tween(hero, 'x', 1, 1, either);
tween(hero, 'x', 1, 1, { easing: either });
tween(hero, 'x', 1, 1, `${saved}.out`);
tween(hero, 'x', 1, 1, (t) => t * t);
tween(hero, 'x', 1, 1, { easing: (t) => t * t });
// @ts-expect-error A family needs a direction.
tween(hero, 'x', 1, 1, 'quad');
// @ts-expect-error There is no out_in.
tween(hero, 'x', 1, 1, 'ease_out_in_quad');
// @ts-expect-error One of the names is unknown.
tween(hero, 'x', 1, 1, half_right);
// @ts-expect-error The name is checked beside a hook too.
tween(hero, 'x', 1, 1, { easing: 'power2.out', on_step: (progress) => progress });

tween(hero, 'x', 1, 1, 'quad.out');
tween(hero, 'x', 1, 1, { easing: 'quad.out', delay: 1 });
tween(hero, 'x', 1, 1, saved);
tween(hero, 'x', 1, 1, { easing: saved });
// @ts-expect-error There is no such easing.
tween(hero, 'x', 1, 1, 'power2.out');
// @ts-expect-error There is no such easing.
tween(hero, 'x', 1, 1, { easing: 'power2.out', delay: 1 });
// @ts-expect-error There is no such option.
tween(hero, 'x', 1, 1, { easing: 'quad.out', dealy: 1 });

tween_props(hero, { x: 1 }, 1, 'quad.out');
tween_props(hero, { x: 1 }, 1, { easing: 'quad.out', delay: 1 });
tween_props(hero, { x: 1 }, 1, saved);
tween_props(hero, { x: 1 }, 1, { easing: saved });
// @ts-expect-error There is no such easing.
tween_props(hero, { x: 1 }, 1, 'power2.out');
// @ts-expect-error There is no such easing.
tween_props(hero, { x: 1 }, 1, { easing: 'power2.out', delay: 1 });
// @ts-expect-error There is no such option.
tween_props(hero, { x: 1 }, 1, { easing: 'quad.out', dealy: 1 });

tween_value(0, 1, 1, () => {}, 'quad.out');
tween_value(0, 1, 1, () => {}, { easing: 'quad.out', delay: 1 });
tween_value(0, 1, 1, () => {}, saved);
tween_value(0, 1, 1, () => {}, { easing: saved });
// @ts-expect-error There is no such easing.
tween_value(0, 1, 1, () => {}, 'power2.out');
// @ts-expect-error There is no such easing.
tween_value(0, 1, 1, () => {}, { easing: 'power2.out', delay: 1 });
// @ts-expect-error There is no such option.
tween_value(0, 1, 1, () => {}, { easing: 'quad.out', dealy: 1 });

new TweenChain(hero, 'x').to(1, 1, 'quad.out');
new TweenChain(hero, 'x').to(1, 1, { easing: 'quad.out', delay: 1 });
new TweenChain(hero, 'x').to(1, 1, saved);
new TweenChain(hero, 'x').to(1, 1, { easing: saved });
// @ts-expect-error There is no such easing.
new TweenChain(hero, 'x').to(1, 1, 'power2.out');
// @ts-expect-error There is no such easing.
new TweenChain(hero, 'x').to(1, 1, { easing: 'power2.out', delay: 1 });
// @ts-expect-error There is no such option.
new TweenChain(hero, 'x').to(1, 1, { easing: 'quad.out', dealy: 1 });

new Timeline().add(hero, 'x', 1, 1, 'quad.out');
new Timeline().add(hero, 'x', 1, 1, { easing: 'quad.out', delay: 1 });
new Timeline().add(hero, 'x', 1, 1, saved);
new Timeline().add(hero, 'x', 1, 1, { easing: saved });
// @ts-expect-error There is no such easing.
new Timeline().add(hero, 'x', 1, 1, 'power2.out');
// @ts-expect-error There is no such easing.
new Timeline().add(hero, 'x', 1, 1, { easing: 'power2.out', delay: 1 });
// @ts-expect-error There is no such option.
new Timeline().add(hero, 'x', 1, 1, { easing: 'quad.out', dealy: 1 });

new Track(0, 1, 1, 'quad.out').reset();
new Track(0, 1, 1, { easing: 'quad.out', delay: 1 }).reset();
new Track(0, 1, 1, saved).reset();
new Track(0, 1, 1, { easing: saved }).reset();
// @ts-expect-error There is no such easing.
new Track(0, 1, 1, 'power2.out').reset();
// @ts-expect-error There is no such easing.
new Track(0, 1, 1, { easing: 'power2.out', delay: 1 }).reset();
// @ts-expect-error There is no such option.
new Track(0, 1, 1, { easing: 'quad.out', dealy: 1 }).reset();

follow_path(hero, ['x', 'y'], path, 1, 'quad.out');
follow_path(hero, ['x', 'y'], path, 1, { easing: 'quad.out', delay: 1 });
follow_path(hero, ['x', 'y'], path, 1, saved);
follow_path(hero, ['x', 'y'], path, 1, { easing: saved });
// @ts-expect-error There is no such easing.
follow_path(hero, ['x', 'y'], path, 1, 'power2.out');
// @ts-expect-error There is no such easing.
follow_path(hero, ['x', 'y'], path, 1, { easing: 'power2.out', delay: 1 });
// @ts-expect-error There is no such option.
follow_path(hero, ['x', 'y'], path, 1, { easing: 'quad.out', dealy: 1 });

Tween.alpha(hero, 0, 1, 'quad.out');
Tween.alpha(hero, 0, 1, { easing: 'quad.out', delay: 1 });
Tween.alpha(hero, 0, 1, saved);
Tween.alpha(hero, 0, 1, { easing: saved });
// @ts-expect-error There is no such easing.
Tween.alpha(hero, 0, 1, 'power2.out');
// @ts-expect-error There is no such easing.
Tween.alpha(hero, 0, 1, { easing: 'power2.out', delay: 1 });
// @ts-expect-error There is no such option.
Tween.alpha(hero, 0, 1, { easing: 'quad.out', dealy: 1 });

Tween.colour(hero, 'red', 1, 'quad.out');
Tween.colour(hero, 'red', 1, { easing: 'quad.out', delay: 1 });
Tween.colour(hero, 'red', 1, saved);
Tween.colour(hero, 'red', 1, { easing: saved });
// @ts-expect-error There is no such easing.
Tween.colour(hero, 'red', 1, 'power2.out');
// @ts-expect-error There is no such easing.
Tween.colour(hero, 'red', 1, { easing: 'power2.out', delay: 1 });
// @ts-expect-error There is no such option.
Tween.colour(hero, 'red', 1, { easing: 'quad.out', dealy: 1 });

export const tracks: Track[] = [new Track(0, 1, 1, 'quad.out'), new Track(0, 1, 1, 'linear')];
