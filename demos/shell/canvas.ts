import { h } from './dom.js';

export type Pen = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;

/** A canvas that stays sharp at whatever size CSS gives it. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  private readonly pen: Pen;
  /** In CSS pixels. */
  width = 1;
  height = 1;
  /** Whether any of it is on screen. */
  is_seen = true;

  /** @param label What it shows, for a screen reader. Without one, it is decoration. */
  constructor(label?: string) {
    this.canvas = h('canvas', label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' });
    this.pen = this.canvas.getContext('2d')!;
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
    }).observe(this.canvas);
    new IntersectionObserver((entries) => (this.is_seen = entries.at(-1)!.isIntersecting)).observe(this.canvas);
  }

  /** Clears it, and returns a pen whose `width` by `height` box is centred and as large as fits. */
  begin(width = this.width, height = this.height): Pen {
    const { canvas, pen } = this;
    const density = Math.min(devicePixelRatio, 2);
    const across = Math.round(this.width * density);
    const down = Math.round(this.height * density);
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    pen.reset();
    const scale = Math.min(across / width, down / height);
    pen.setTransform(scale, 0, 0, scale, (across - width * scale) / 2, (down - height * scale) / 2);
    return pen;
  }
}

/** Fills an SVG path. */
export function fill(pen: Pen, paint: Paint, path: string): void {
  pen.fillStyle = paint;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path, with round ends. */
export function stroke(pen: Pen, paint: Paint, width: number, path: string | Path2D): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(typeof path === 'string' ? new Path2D(path) : path);
}

export function oval(pen: Pen, paint: Paint, x: number, y: number, rx: number, ry = rx): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.ellipse(x, y, Math.abs(rx), Math.abs(ry), 0, 0, Math.PI * 2);
  pen.fill();
}

export function box(pen: Pen, paint: Paint, x: number, y: number, width: number, height: number, radius = 0): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function write(pen: Pen, paint: Paint, font: string, text: string, x: number, y: number): void {
  pen.fillStyle = paint;
  pen.font = font;
  pen.fillText(text, x, y);
}

/** Evenly spaced colours along a line. */
export function gradient(pen: Pen, line: [number, number, number, number], ...colours: string[]): CanvasGradient {
  const result = pen.createLinearGradient(...line);
  colours.forEach((colour, index) => result.addColorStop(index / (colours.length - 1), colour));
  return result;
}

/** A soft light, in a `#rrggbb` colour. */
export function glow(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  ['99', '44', '1a', '08', '00'].forEach((alpha, index) => light.addColorStop(index / 4, colour + alpha));
  oval(pen, light, x, y, radius);
}

/** Draws with the origin moved, and then puts the pen back as it was. */
export function at(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}
