// Checked by `npm run typecheck` and `npm run test:types`; nothing here runs.
import { Timeline, Track, Tween, TweenChain, curve, follow_path, tween, tween_props, tween_value } from 'cotween';
import type { Easing, EasingName, MotionPath } from 'cotween';

declare const hero: { x: number; y: number };
declare const path: MotionPath;
declare const saved: string;
declare const canonical: EasingName;
declare const either: Easing | EasingName | undefined;
declare const half_right: 'quad.out' | 'power5.out';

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
tween(hero, 'x', 1, 1, 'none');
tween(hero, 'x', 1, 1, 'power2');
tween(hero, 'x', 1, 1, 'power0.in');
tween(hero, 'x', 1, 1, 'Power4.easeInOut');
tween(hero, 'x', 1, 1, 'strong.out');
tween(hero, 'x', 1, 1, 'linear.inOut');
tween(hero, 'x', 1, 1, 'Linear.easeNone');
tween(hero, 'x', 1, 1, 'bounce');
tween(hero, 'x', 1, 1, 'back.out()');
tween(hero, 'x', 1, 1, 'back(2)');
tween(hero, 'x', 1, 1, 'back.out(1.7)');
tween(hero, 'x', 1, 1, 'Back.easeIn( -.5 )');
tween(hero, 'x', 1, 1, 'elastic.inOut(2)');
tween(hero, 'x', 1, 1, { easing: 'elastic.in(1.5, 0.4)', delay: 1 });
tween(hero, 'x', 1, 1, `back.out(${hero.y})`);
tween(hero, 'x', 1, 1, curve('M0,0 C0.2,0 0.4,1 1,1'));
// @ts-expect-error Back takes one number.
tween(hero, 'x', 1, 1, 'back.out(1, 2)');
// @ts-expect-error Elastic takes one or two.
tween(hero, 'x', 1, 1, 'elastic.out(1, 2, 3)');
// @ts-expect-error Elastic's list cannot be empty.
tween(hero, 'x', 1, 1, 'elastic.out()');
// @ts-expect-error A parameter is a number.
tween(hero, 'x', 1, 1, 'back.out(big)');
// @ts-expect-error The list is not closed.
tween(hero, 'x', 1, 1, 'back.out(2');
// @ts-expect-error Only back and elastic take parameters.
tween(hero, 'x', 1, 1, 'power2.out(2)');
// @ts-expect-error None has no direction.
tween(hero, 'x', 1, 1, 'none.out');
// @ts-expect-error Only a line has no easing.
tween(hero, 'x', 1, 1, 'Quad.easeNone');
// @ts-expect-error There is no out_in.
tween(hero, 'x', 1, 1, 'ease_out_in_quad');
// @ts-expect-error One of the names is unknown.
tween(hero, 'x', 1, 1, half_right);
// @ts-expect-error The name is checked beside a hook too.
tween(hero, 'x', 1, 1, { easing: 'power5.out', on_step: (progress) => progress });

tween(hero, 'x', 1, 1, 'quad.out');
tween(hero, 'x', 1, 1, { easing: 'quad.out', delay: 1 });
tween(hero, 'x', 1, 1, saved);
tween(hero, 'x', 1, 1, { easing: saved });
// @ts-expect-error There is no such easing.
tween(hero, 'x', 1, 1, 'power5.out');
// @ts-expect-error There is no such easing.
tween(hero, 'x', 1, 1, { easing: 'power5.out', delay: 1 });
// @ts-expect-error There is no such option.
tween(hero, 'x', 1, 1, { easing: 'quad.out', dealy: 1 });

tween_props(hero, { x: 1 }, 1, 'quad.out');
tween_props(hero, { x: 1 }, 1, { easing: 'quad.out', delay: 1 });
tween_props(hero, { x: 1 }, 1, saved);
tween_props(hero, { x: 1 }, 1, { easing: saved });
// @ts-expect-error There is no such easing.
tween_props(hero, { x: 1 }, 1, 'power5.out');
// @ts-expect-error There is no such easing.
tween_props(hero, { x: 1 }, 1, { easing: 'power5.out', delay: 1 });
// @ts-expect-error There is no such option.
tween_props(hero, { x: 1 }, 1, { easing: 'quad.out', dealy: 1 });

tween_value(0, 1, 1, () => {}, 'quad.out');
tween_value(0, 1, 1, () => {}, { easing: 'quad.out', delay: 1 });
tween_value(0, 1, 1, () => {}, saved);
tween_value(0, 1, 1, () => {}, { easing: saved });
// @ts-expect-error There is no such easing.
tween_value(0, 1, 1, () => {}, 'power5.out');
// @ts-expect-error There is no such easing.
tween_value(0, 1, 1, () => {}, { easing: 'power5.out', delay: 1 });
// @ts-expect-error There is no such option.
tween_value(0, 1, 1, () => {}, { easing: 'quad.out', dealy: 1 });

new TweenChain(hero, 'x').to(1, 1, 'quad.out');
new TweenChain(hero, 'x').to(1, 1, { easing: 'quad.out', delay: 1 });
new TweenChain(hero, 'x').to(1, 1, saved);
new TweenChain(hero, 'x').to(1, 1, { easing: saved });
// @ts-expect-error There is no such easing.
new TweenChain(hero, 'x').to(1, 1, 'power5.out');
// @ts-expect-error There is no such easing.
new TweenChain(hero, 'x').to(1, 1, { easing: 'power5.out', delay: 1 });
// @ts-expect-error There is no such option.
new TweenChain(hero, 'x').to(1, 1, { easing: 'quad.out', dealy: 1 });

new Timeline().add(hero, 'x', 1, 1, 'quad.out');
new Timeline().add(hero, 'x', 1, 1, { easing: 'quad.out', delay: 1 });
new Timeline().add(hero, 'x', 1, 1, saved);
new Timeline().add(hero, 'x', 1, 1, { easing: saved });
// @ts-expect-error There is no such easing.
new Timeline().add(hero, 'x', 1, 1, 'power5.out');
// @ts-expect-error There is no such easing.
new Timeline().add(hero, 'x', 1, 1, { easing: 'power5.out', delay: 1 });
// @ts-expect-error There is no such option.
new Timeline().add(hero, 'x', 1, 1, { easing: 'quad.out', dealy: 1 });

new Track(0, 1, 1, 'quad.out').reset();
new Track(0, 1, 1, { easing: 'quad.out', delay: 1 }).reset();
new Track(0, 1, 1, saved).reset();
new Track(0, 1, 1, { easing: saved }).reset();
// @ts-expect-error There is no such easing.
new Track(0, 1, 1, 'power5.out').reset();
// @ts-expect-error There is no such easing.
new Track(0, 1, 1, { easing: 'power5.out', delay: 1 }).reset();
// @ts-expect-error There is no such option.
new Track(0, 1, 1, { easing: 'quad.out', dealy: 1 }).reset();

follow_path(hero, ['x', 'y'], path, 1, 'quad.out');
follow_path(hero, ['x', 'y'], path, 1, { easing: 'quad.out', delay: 1 });
follow_path(hero, ['x', 'y'], path, 1, saved);
follow_path(hero, ['x', 'y'], path, 1, { easing: saved });
// @ts-expect-error There is no such easing.
follow_path(hero, ['x', 'y'], path, 1, 'power5.out');
// @ts-expect-error There is no such easing.
follow_path(hero, ['x', 'y'], path, 1, { easing: 'power5.out', delay: 1 });
// @ts-expect-error There is no such option.
follow_path(hero, ['x', 'y'], path, 1, { easing: 'quad.out', dealy: 1 });

Tween.alpha(hero, 0, 1, 'quad.out');
Tween.alpha(hero, 0, 1, { easing: 'quad.out', delay: 1 });
Tween.alpha(hero, 0, 1, saved);
Tween.alpha(hero, 0, 1, { easing: saved });
// @ts-expect-error There is no such easing.
Tween.alpha(hero, 0, 1, 'power5.out');
// @ts-expect-error There is no such easing.
Tween.alpha(hero, 0, 1, { easing: 'power5.out', delay: 1 });
// @ts-expect-error There is no such option.
Tween.alpha(hero, 0, 1, { easing: 'quad.out', dealy: 1 });

Tween.colour(hero, 'red', 1, 'quad.out');
Tween.colour(hero, 'red', 1, { easing: 'quad.out', delay: 1 });
Tween.colour(hero, 'red', 1, saved);
Tween.colour(hero, 'red', 1, { easing: saved });
// @ts-expect-error There is no such easing.
Tween.colour(hero, 'red', 1, 'power5.out');
// @ts-expect-error There is no such easing.
Tween.colour(hero, 'red', 1, { easing: 'power5.out', delay: 1 });
// @ts-expect-error There is no such option.
Tween.colour(hero, 'red', 1, { easing: 'quad.out', dealy: 1 });

export const tracks: Track[] = [new Track(0, 1, 1, 'quad.out'), new Track(0, 1, 1, 'linear')];
