import { create_host } from './ecs_host.js';

export { easing_name as native_easing } from './cotween.js';

/** Entities in a map, by the string ids of the stored format. */
export function create_driver() {
  const entities = new Map();
  function add(entity) {
    const id = `e${entities.size}`;
    entities.set(id, entity);
    return id;
  }
  return create_host({ add, get: (id) => entities.get(id), clear: () => entities.clear() });
}
