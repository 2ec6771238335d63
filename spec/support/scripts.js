/** A script that runs `coroutine`, then returns what `after` makes of its result. */
export function* followed_by(coroutine, after) {
  return after(yield* coroutine);
}

/** A script that only runs `coroutine`, so that a tween in it is not a lone one. */
export function* in_script(coroutine) {
  return yield* coroutine;
}

/** A script that runs `coroutine`, and calls `clean_up` however that ends. */
export function* with_finally(coroutine, clean_up) {
  try {
    return yield* coroutine;
  } finally {
    clean_up();
  }
}

/** A hook that throws `error`. */
export const throwing = (error) => () => {
  throw error;
};

/** An object whose `x` is an accessor, and the list of all that is assigned to it. */
export function watched(value = 0) {
  const writes = [];
  const node = {
    get x() {
      return value;
    },
    set x(next) {
      value = next;
      writes.push(next);
    },
  };
  return { node, writes };
}

/** The smallest `on`/`off` emitter. */
export class Emitter {
  listeners = [];

  on(name, listener) {
    this.listeners.push({ name, listener });
  }

  off(name, listener) {
    this.listeners = this.listeners.filter((entry) => entry.name !== name || entry.listener !== listener);
  }

  emit(name, event) {
    for (const entry of this.listeners) if (entry.name === name) entry.listener(event);
  }
}

/** Lets the callbacks of promises that have already settled run. */
export async function flush_promises() {
  for (let turn = 0; turn < 5; turn++) await Promise.resolve();
}

/** Awaits a task. The list gains what the async code goes on with, or the error that it catches. */
export function awaiting(task) {
  const heard = [];
  void (async () => {
    try {
      heard.push(await task);
    } catch (caught) {
      heard.push(caught);
    }
  })();
  return heard;
}
