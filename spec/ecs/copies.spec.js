import { TweenSystem } from 'cotween/ecs';
import { expect, it } from 'vitest';

it('lists a component as unresolved when its path leads through a getter that copies', () => {
  const entity = {
    get position() {
      return { x: 0, y: 0 };
    },
  };
  const component = { target: 'hero', propertyKey: 'position.x', from: 0, to: 1, duration: 1 };
  const system = new TweenSystem({ tweens: () => [component], resolve: () => entity });
  system.update(2);
  expect([system.finished, system.unresolved]).toEqual([[], [component]]);
});
