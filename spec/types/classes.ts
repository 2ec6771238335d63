// Checked by `npm run typecheck` and `npm run test:types`; nothing here runs.
import { Timeline, TweenChain, follow_path, punch, shake, spring, tween, tween_props } from 'cotween';
import type { Coroutine, MotionPath } from 'cotween';

declare const path: MotionPath;

export class Ship {
  x = 0;
  y = 0;
  position = { x: 0, y: 0 };
  protected hull = 1;
  private fuel = 1;
  #crew = 1;

  get load(): number {
    return this.fuel + this.#crew;
  }

  *launch(): Coroutine {
    yield* tween(this, 'x', 1, 1);
    yield* tween(this, 'position.y', 1, 1, { from: 0, easing: 'quad.out' });
    yield* tween_props(this, { x: 1, position: { y: 1 } }, 1);
    yield* new TweenChain(this, 'x', 0).to(1, 1).build();
    yield* new Timeline().add(this, 'x', 1, 1).play();
    yield* spring(this, 'position', { x: 1 });
    yield* shake(this, 'x', 1, 1);
    yield* punch(this, 'position', 1, 1);
    yield* follow_path(this, ['x', 'y'], path, 1);

    // @ts-expect-error There is no such property.
    yield* tween(this, 'z', 1, 1);
    // @ts-expect-error The target is not a number.
    yield* tween(this, 'x', 'left', 1);
  }
}

const ship = new Ship();

tween(ship, 'x', 100, 1);
tween_props(ship, { x: 1, position: { y: 1 } }, 1);
export const chain: TweenChain<Ship, 'x'> = new TweenChain(ship, 'x', 0).to(1, 1);
new Timeline().add(ship, 'position', { x: 1 }, 1);
spring(ship, 'x', 1);
shake(ship, 'position', 1, 1);
punch(ship, 'x', 1, 1);
follow_path(ship, 'position', path, 1);
export const slide = <S extends Ship>(any_ship: S) => tween(any_ship, 'x', 0, 1);

// @ts-expect-error A #private field cannot be reached by name.
tween(ship, '#crew', 1, 1);
// @ts-expect-error A number has no properties to move.
tween(5, 'x', 1, 1);
// @ts-expect-error There is no such property.
tween_props(ship, { z: 1 }, 1);
// @ts-expect-error One of the properties is unknown.
tween_props(ship, { x: 1, z: 1 }, 1);
// @ts-expect-error One of the channels is unknown.
tween(ship, 'position', { x: 1, z: 1 }, 1);
// @ts-expect-error One of the options is unknown.
spring(ship, 'x', 1, { delay: 1, dealy: 1 });
// @ts-expect-error There is no such property.
new TweenChain(ship, 'z').build();
// @ts-expect-error There is no such property.
new Timeline().add(ship, 'z', 1, 1);
// @ts-expect-error There is no such property.
spring(ship, 'z', 1);
// @ts-expect-error There is no such property.
shake(ship, 'z', 1, 1);
// @ts-expect-error There is no such property.
punch(ship, 'z', 1, 1);
// @ts-expect-error There is no such property.
follow_path(ship, ['x', 'z'], path, 1);
