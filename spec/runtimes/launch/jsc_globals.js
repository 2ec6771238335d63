// Runs in the jsc shell, and supplies what it lacks of a browser's globals.

const { preciseTime, printErr } = globalThis;
const started = preciseTime();

// The shell's own clock is coarse. As in a browser, `now` is inherited, so it comes back when an override is deleted.
globalThis.performance = Object.create({ now: () => (preciseTime() - started) * 1000 });

globalThis.console = { log: printErr, info: printErr, warn: printErr, error: printErr };

// GSAP and anime.js ask for timers for their own loops, which the benchmark never lets run.
globalThis.setImmediate ??= () => 0;
globalThis.clearImmediate ??= () => {};
globalThis.clearTimeout ??= () => {};

globalThis.AbortController ??= class {
  #listeners = new Set();

  signal = {
    aborted: false,
    addEventListener: (_type, listener) => this.#listeners.add(listener),
    removeEventListener: (_type, listener) => this.#listeners.delete(listener),
  };

  abort() {
    if (this.signal.aborted) return;
    this.signal.aborted = true;
    for (const listener of this.#listeners) listener();
  }
};
