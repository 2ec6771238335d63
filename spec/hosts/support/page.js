/** Just enough of a page for Phaser to boot headless, and for Excalibur to make graphics. Import it first. */
import './navigator.js';

const nothing = () => {};
const answers = {
  getImageData: () => ({ data: [0, 0, 0, 0] }),
  measureText: () => ({ width: 1, actualBoundingBoxAscent: 1, actualBoundingBoxDescent: 0 }),
};
const context = new Proxy(answers, { get: (own, key) => own[key] ?? nothing });

class Element extends EventTarget {
  style = {};
  width = 1;
  height = 1;
  getContext = (kind) => (kind === '2d' ? context : null);
  getBoundingClientRect = () => ({ left: 0, top: 0, width: 1, height: 1 });
  appendChild = nothing;
  setAttribute = nothing;

  set src(_) {
    setTimeout(() => this.onload?.());
  }
}

const document = Object.assign(new Element(), {
  readyState: 'complete',
  body: new Element(),
  documentElement: new Element(),
  createElement: () => new Element(),
});

Object.assign(globalThis, {
  window: globalThis,
  document,
  screen: {},
  Image: Element,
  HTMLCanvasElement: Element,
  HTMLVideoElement: class {},
  addEventListener: nothing,
  removeEventListener: nothing,
  requestAnimationFrame: nothing,
  cancelAnimationFrame: nothing,
});
