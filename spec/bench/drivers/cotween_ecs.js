import { parse_tween, TweenSystem } from '../../../dist/ecs/index.js';

export { easing_name as native_easing } from './cotween.js';

/** A minimal host: components in an array, and entities in a map by the string ids of the stored format. */
export function create_driver() {
  const components = [];
  const entities = new Map();
  const system = new TweenSystem({ tweens: () => components, resolve: (id) => entities.get(id) });
  return {
    tick: (dt) => system.update(dt),
    clear() {
      components.length = 0;
      entities.clear();
    },
    tween({ target, key, from, to, duration, ease }) {
      const id = `e${entities.size}`;
      entities.set(id, target);
      components.push(parse_tween({ target: id, propertyKey: key, from, to, duration, easing: ease }));
    },
  };
}
