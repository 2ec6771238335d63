/** What the PixiJS specs need in order to run on every version. Import it first. */
import './navigator.js';
import * as PIXI from 'pixi.js';

export const IS_7 = PIXI.VERSION.startsWith('7.');

/** Enough of a canvas to measure a text: each letter is 10 wide. */
function createCanvas() {
  const measureText = (text) => ({ width: 10 * text.length, actualBoundingBoxAscent: 8, actualBoundingBoxDescent: 2 });
  const getImageData = (_x, _y, width, height) => ({ data: new Uint8ClampedArray(4 * width * height) });
  const context = new Proxy({ measureText, getImageData }, { get: (own, key) => own[key] ?? (() => {}) });
  return Object.assign(new HTMLCanvasElement(), { width: 1, height: 1, getContext: () => context });
}

globalThis.HTMLCanvasElement ??= class {};
const adapter = { createCanvas, getCanvasRenderingContext2D: () => class {} };
// oxlint-disable-next-line import/namespace -- only version 7 has `settings`
Object.assign(IS_7 ? PIXI.settings.ADAPTER : PIXI.DOMAdapter.get(), adapter);

/** A texture of one pixel. */
export const pixel = () => (IS_7 ? PIXI.Texture.fromBuffer(new Uint8Array(4), 1, 1) : PIXI.Texture.WHITE);

export const new_text = (text, style) => (IS_7 ? new PIXI.Text(text, style) : new PIXI.Text({ text, style }));
