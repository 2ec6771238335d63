/** What KAPLAY and melonJS need on top of `page.js`: a canvas whose contexts accept any call and draw nothing. */
import './page.js';

const nothing = () => {};
const answers = {
  getImageData: () => ({ data: [0, 0, 0, 0] }),
  measureText: () => ({ width: 1 }),
  getProgramParameter: () => true,
  getShaderParameter: () => true,
};
const context = new Proxy(answers, { get: (own, key) => own[key] ?? (() => ({})) });

class Canvas extends HTMLCanvasElement {
  getContext = () => context;
  parentElement = document.body;
  focus = nothing;
  remove = nothing;
}

class Silence {
  createGain = () => ({ connect: nothing, gain: {} });
  createBuffer = () => ({});
  decodeAudioData = () => new Promise(nothing);
}

document.createElement = () => new Canvas();
document.body.appendChild = (child) => child;
Object.assign(globalThis, {
  AudioContext: Silence,
  ImageData: class {},
  ResizeObserver: class {
    observe = nothing;
    disconnect = nothing;
  },
});
navigator.getGamepads = () => [];
