export const native_easing = (curve) => curve.at;

/** The limit for the uniform load: a loop that knows there is one property and one easing, and keeps no books. */
export function create_driver() {
  const targets = [];
  const starts = [];
  const changes = [];
  const rates = [];
  const shared = { time: 0, key: '', ease: undefined };

  return {
    tick(dt) {
      shared.time += dt;
      const { time, key, ease } = shared;
      for (let index = 0; index < targets.length; index++) {
        const progress = time * rates[index];
        targets[index][key] = starts[index] + changes[index] * ease(progress < 1 ? progress : 1);
      }
    },
    clear() {
      for (const column of [targets, starts, changes, rates]) column.length = 0;
    },
    tween({ target, key, from, to, duration, ease }) {
      Object.assign(shared, { time: 0, key, ease });
      targets.push(target);
      starts.push(from);
      changes.push(to - from);
      rates.push(1 / duration);
    },
  };
}
