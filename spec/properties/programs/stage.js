/** The objects that programs move. There are few, so that tweens often meet. */

/** `on_set` is called from every setter, after the value has been stored. */
export function make_stage(on_set) {
  const stored = { x: 0, position: { x: 5, y: 6 } };
  const accessor = (key) => ({
    enumerable: true,
    get: () => stored[key],
    set(value) {
      stored[key] = value;
      on_set();
    },
  });
  const hero = { x: 0, y: 0, position: { x: 1, y: 2, z: 3 }, list: [7, 8] };
  Object.defineProperty(hero, 'scale', { enumerable: true, value: { x: 1, y: 1 } });
  // Its text is kept as a number, so that it can be compared as the others are.
  const label = Object.defineProperty({ size: 0 }, 'width', {
    get: () => `${label.size}px`,
    set(text) {
      label.size = parseFloat(text);
    },
  });
  return { hero, label, node: Object.defineProperties({}, { x: accessor('x'), position: accessor('position') }) };
}

/** Every number on the stage, by its path. */
export function read_stage(value, path = '', numbers = {}) {
  if (typeof value !== 'object') numbers[path] = value;
  else for (const key in value) read_stage(value[key], `${path}/${key}`, numbers);
  return numbers;
}

const place = (find, prop, shape = (amount) => amount) => ({ find, prop, shape });
const hero = (stage) => stage.hero;
const node = (stage) => stage.node;
const pair = (amount) => ({ x: amount, y: 3 - amount });

/** The ways to name some channels: `find(stage)` is the object, and `shape(amount)` a value to go with `prop`. */
export const PLACES = {
  number: place(hero, 'x'),
  other_number: place(hero, 'y'),
  two_props: place(hero, undefined, pair),
  vector: place(hero, 'position', (amount) => ({ ...pair(amount), z: amount / 2 })),
  partial_vector: place(hero, 'position', (amount) => ({ y: amount })),
  dotted_path: place(hero, 'position.x'),
  list: place(hero, 'list', (amount) => [amount, -amount]),
  list_item: place(hero, 'list.1'),
  read_only_vector: place(hero, 'scale', pair),
  vector_itself: place((stage) => stage.hero.scale, 'x'),
  setter: place(node, 'x'),
  vector_setter: place(node, 'position', pair),
  path_through_setter: place(node, 'position.y'),
};
