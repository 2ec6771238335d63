import { create_host } from './ecs_host.js';

export { easing_name as native_easing } from './cotween.js';

/** Entities in an array, by number. */
export function create_driver() {
  const entities = [];
  return create_host({
    add: (entity) => entities.push(entity) - 1,
    get: (id) => entities[id],
    clear: () => entities.splice(0),
  });
}
