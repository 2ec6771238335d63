/** The kinds of object that the plain tween covers, and the ways to name their numbers. */

class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
}

class Body {
  x = 1;
  y = 2;
  alpha = 1;
  position = new Vector(3, 4);
  scale = new Vector(1, 1);
  destroyed = false;
}

/** Its numbers are accessors, as those of PixiJS's `ObservablePoint` are. */
class Point {
  #x = 1;
  #y = 2;
  get x() {
    return this.#x;
  }
  set x(x) {
    this.#x = x;
  }
  get y() {
    return this.#y;
  }
  set y(y) {
    this.#y = y;
  }
}

/** As in PixiJS, its vectors are never swapped, and `x` and `y` are aliases. */
class Sprite {
  #position = new Point();
  #scale = new Point();
  alpha = 1;
  destroyed = false;
  get position() {
    return this.#position;
  }
  set position({ x, y }) {
    Object.assign(this.#position, { x, y });
  }
  get scale() {
    return this.#scale;
  }
  set scale({ x, y }) {
    Object.assign(this.#scale, { x, y });
  }
  get x() {
    return this.#position.x;
  }
  set x(x) {
    this.#position.x = x;
  }
  get y() {
    return this.#position.y;
  }
  set y(y) {
    this.#position.y = y;
  }
}

/** Tells a build about the classes. */
export function adapt_stage({ adapt }) {
  const POINT = { permanent: true };
  adapt(Point, { value: { channels: ['x', 'y'] } });
  adapt(Sprite, {
    properties: { x: { same_as: 'position.x' }, y: { same_as: 'position.y' }, position: POINT, scale: POINT },
  });
}

export const ACTORS = {
  literal: () => ({ x: 1, y: 2, alpha: 1, position: { x: 3, y: 4 }, scale: { x: 1, y: 1 }, destroyed: false }),
  body: () => new Body(),
  sprite: () => new Sprite(),
};

/** What the game may put in an actor's `position`. */
export const SWAPS = {
  literal: () => ({ x: -7, y: 9 }),
  instance: () => new Vector(11, -5),
  frozen: () => Object.freeze({ x: 6, y: 8 }),
};

export const numbers_of = ({ x, y, alpha, position, scale }) => ({
  x,
  y,
  alpha,
  'position.x': position.x,
  'position.y': position.y,
  'scale.x': scale.x,
  'scale.y': scale.y,
});

const pair = (amount) => ({ x: amount, y: 3 - amount });
const place = (prop, shape = (amount) => amount, find = (actor) => actor) => ({ find, prop, shape });

/** As in `stage.js`, but `find` is given an actor. */
export const PLACES = {
  x: place('x'),
  alpha: place('alpha'),
  numbers: place(undefined, pair),
  position: place('position', pair),
  scale: place('scale', pair),
  partial_vector: place('position', (amount) => ({ y: amount })),
  dotted_path: place('position.x'),
  number_for_vector: place('scale'),
  numbers_and_vectors: place(undefined, (amount) => ({ alpha: amount, position: pair(amount), scale: { x: -amount } })),
  vector_itself: place(undefined, pair, (actor) => actor.position),
};
