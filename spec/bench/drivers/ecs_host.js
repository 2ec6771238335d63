import { parse_tween, TweenSystem } from '../../../dist/ecs/index.js';

/** A minimal host, with its components in an array. `entities` has `add(entity)`, which returns an id, `get` and `clear`. */
export function create_host(entities) {
  const components = [];
  const system = new TweenSystem({ tweens: () => components, resolve: entities.get });

  function add({ target, key, from, to, duration, ease }, fields) {
    const component = parse_tween({ target: null, propertyKey: key, from, to, duration, easing: ease, ...fields });
    component.target = entities.add(target);
    components.push(component);
  }

  return {
    tick: (dt) => system.update(dt),
    clear() {
      components.length = 0;
      entities.clear();
    },
    tween: (spec) => add(spec, {}),
    yoyo: (spec) => add(spec, { loop: true, repeat_mode: 'yoyo' }),
  };
}
