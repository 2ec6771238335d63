/**
 * Base classes that make room for the fields of their subclasses. JavaScriptCore and SpiderMonkey size an object by the stores
 * in its base constructor. Further fields go in a second block, which is grown several times and costs a cache miss on each
 * use. So these have a store for each field, which is never run. V8 sizes objects by watching them, and is not affected.
 */

type Room = new () => object;

/** For a plain tween. */
// prettier-ignore
export const EffectRoom = function (this: Record<string, 0>, never?: true) {
  if (never) this.a = this.b = this.c = this.d = this.e = this.f = this.g = this.h = this.i = this.j = this.k = this.l = this.m = this.n = this.o = this.p = this.q = this.r = this.s = this.t = this.u = this.v = this.w = this.x = 0;
} as unknown as Room;

// prettier-ignore
export const FiberRoom = function (this: Record<string, 0>, never?: true) {
  if (never) this.a = this.b = this.c = this.d = this.e = this.f = this.g = this.h = this.i = this.j = this.k = this.l = this.m = this.n = this.o = this.p = 0;
} as unknown as Room;
