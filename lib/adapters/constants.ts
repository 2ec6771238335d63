const by_class = new WeakMap<object, Set<unknown>>();

/** Whether a value is a static field of its own class, such as `Vector2.ZERO`. Engines do not freeze those. */
export function is_static(value: object): boolean {
  const kind = value.constructor;
  let statics = by_class.get(kind);
  if (!statics) by_class.set(kind, (statics = new Set(Object.values(kind))));
  return statics.has(value);
}
