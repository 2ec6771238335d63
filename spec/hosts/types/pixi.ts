import { Scheduler, Tween, TweenChain, follow_path, shake, spline_path, spring, tween, tween_props } from 'cotween';
import { Timeline, punch, wait_event, type Coroutine } from 'cotween';
import { Container, Point, Sprite, Text, type Application, type FederatedPointerEvent } from 'pixi.js';

declare const app: Application;
const scheduler = new Scheduler();
const sprite = new Sprite();
app.ticker.add(() => scheduler.tick(app.ticker.deltaMS / 1000));

tween(sprite, 'x', 100, 1);
tween(sprite, 'position', new Point(1, 2), 1);
tween(sprite, 'position', { x: 1 }, 1);
tween(sprite, 'position', () => app.stage.position, 1);
tween(sprite, 'position.x', 1, 1, 'ease_out_quad');
tween(sprite.position, 'x', 1, 1);
tween(sprite, 'scale', 2, 1, { from: 0 });
tween(sprite, 'anchor', { x: 0.5, y: 1 }, 1);
tween(sprite, 'tint', 0xff0000, 1);
tween(new Text(), 'style.fontSize', 40, 1);
tween_props(sprite, { x: 1, alpha: 0, scale: 2, position: { y: 1 } }, 1);
new TweenChain(sprite, 'scale', 0).to(1.2, 0.1).to({ x: 1, y: 1 }, 0.1);
Tween.alpha(sprite, 0, 1);
Tween.colour(sprite, 'tomato', 1);
spring(sprite, 'position', { x: 1, y: 2 });
shake(app.stage, 'position', 4, 1);
punch(sprite, 'scale', 0.2, 1);
new Timeline().add(sprite, 'x', 100, 1);
follow_path(sprite, 'position', spline_path([new Point(), sprite.position]), 1, { face: 'rotation' });
wait_event<FederatedPointerEvent>(sprite, 'pointertap');

export class Coin extends Container {
  worth = 1;
  readonly face = new Sprite();

  *collect(): Coroutine {
    yield* tween(this, 'x', 100, 1);
    yield* tween(this, 'worth', 0, 1, { from: 5 });
    yield* tween(this, 'position', { x: 1, y: 2 }, 1);
    yield* tween(this, 'scale', 2, 1);
    yield* tween(this, 'scale.x', 2, 1);
    yield* tween(this, 'face.alpha', 0, 1);
    yield* tween_props(this, { y: -40, alpha: 0 }, 1);
    yield* new TweenChain(this, 'y').to(1, 1).build();
    yield* spring(this, 'scale', 1);
    yield* shake(this, 'x', 1, 1);
    yield* follow_path(this, 'position', spline_path([new Point(), this.position]), 1);
    yield* Tween.alpha(this, 0, 1);
    // @ts-expect-error a typo
    yield* tween(this, 'wroth', 0, 1);
    // @ts-expect-error a typo in a path
    yield* tween(this, 'scale.z', 0, 1);
    // @ts-expect-error a vector for a number
    yield* tween(this, 'x', { x: 1 }, 1);
    // @ts-expect-error a typo among the properties
    yield* tween_props(this, { alhpa: 0 }, 1);
  }
}

export const fade = <N extends Container>(node: N) => tween(node, 'alpha', 0, 1);

// @ts-expect-error a typo
tween(sprite, 'positon', { x: 1 }, 1);
// @ts-expect-error a point has no z
tween(sprite, 'position.z', 1, 1);
// @ts-expect-error nor does its target
tween(sprite, 'position', { z: 1 }, 1);
// @ts-expect-error a method
tween(sprite, 'destroy', 1, 1);
// @ts-expect-error CSS needs Tween.colour
tween(sprite, 'tint', 'red', 1);
// @ts-expect-error a typo among the properties
tween_props(sprite, { alhpa: 0 }, 1);
// @ts-expect-error a typo in a spring
spring(sprite, 'scael', 1);
