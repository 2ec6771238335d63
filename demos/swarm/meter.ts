import { Surface, box } from '../shell/canvas.js';
import { h, set_text } from '../shell/dom.js';
import { LINE, TEAL } from '../shell/palette.js';

const SAMPLES = 60;

const figure = (value: HTMLElement, caption: string) => h('p', {}, value, caption);

/** Shows the mean cost of the last ticks, and a bar for each. */
export class Meter {
  private readonly chart = new Surface();
  private readonly count = h('b', { class: 'count' });
  private readonly cost = h('b', { class: 'cost' });
  private readonly each = h('b');
  private samples: number[] = [];
  readonly element = h(
    'div',
    { class: 'meter' },
    figure(this.count, 'tweens'),
    figure(this.cost, 'a tick'),
    figure(this.each, 'a tween'),
    this.chart.canvas,
  );

  clear(): void {
    this.samples = [];
  }

  measure(work: () => void): void {
    const start = performance.now();
    work();
    if (this.samples.push(performance.now() - start) > SAMPLES) this.samples.shift();
  }

  draw(tweens: number): void {
    const { samples, chart } = this;
    const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
    set_text(this.count, tweens.toLocaleString('en'));
    set_text(this.cost, samples.length ? `${mean.toFixed(2)} ms` : '–');
    set_text(this.each, samples.length ? `${((mean * 1e6) / tweens).toFixed(0)} ns` : '–');
    const pen = chart.begin();
    const pitch = chart.width / SAMPLES;
    const tallest = Math.max(2, ...samples);
    box(pen, LINE, 0, chart.height - 1, chart.width, 1);
    samples.forEach((sample, index) =>
      box(pen, TEAL, index * pitch, chart.height, pitch * 0.6, (-sample / tallest) * chart.height),
    );
  }
}
