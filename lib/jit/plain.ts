/**
 * Makes ordinary objects whose hidden classes are ours alone. The fields of a spread or a literal box every number that
 * is stored in them, once any like object in the program has held something else.
 */
export const Plain = /* @__PURE__ */ Object.assign(function () {}, {
  prototype: Object.prototype,
}) as unknown as new () => object;
