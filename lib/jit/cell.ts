/**
 * Carries a number into and out of the few functions that run for every channel on every tick. As an argument or a
 * result, V8 would box it whenever it chose not to inline the call, and ticks would allocate.
 */
export const cell = new (class Cell {
  // In a literal, the field would box its number as soon as any other `{ value }` held something else.
  value = 0.5;
})();
