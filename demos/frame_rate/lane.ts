import { Scheduler, type Task } from 'cotween';
import { Surface, oval, stroke } from '../shell/canvas.js';
import { h, set_text } from '../shell/dom.js';
import { LINE, PAPER } from '../shell/palette.js';
import { routine, type Ball } from './script.js';

/** The script on a scheduler of its own, ticked at a fixed rate. */
export class Lane {
  readonly element: HTMLElement;
  private readonly surface = new Surface();
  private readonly list = h('ol', { class: 'log' });
  private readonly counter = h('span');
  private scheduler!: Scheduler;
  private task!: Task;
  private ball!: Ball;
  /** Where the ball was after each tick. */
  private trail: Ball[] = [];
  private unspent = 0;

  constructor(
    private readonly rate: number,
    private readonly colour: string,
  ) {
    const heading = h('h2', { style: `color: ${colour}` }, `${rate} Hz`);
    this.element = h(
      'section',
      { class: 'lane' },
      h('header', {}, heading, this.counter),
      this.surface.canvas,
      this.list,
    );
    this.restart();
  }

  get finished(): boolean {
    return this.task.state === 'done';
  }

  get log(): string {
    return this.list.textContent;
  }

  restart(): void {
    this.list.replaceChildren();
    this.trail = [];
    this.unspent = 0;
    this.ball = { x: 0, y: 0 };
    this.scheduler = new Scheduler();
    const log = (event: string) =>
      this.list.append(h('li', {}, h('span', {}, this.scheduler.time.toFixed(6)), ` ${event}`));
    this.task = this.scheduler.start(routine(this.ball, log));
  }

  advance(dt: number): void {
    const step = 1 / this.rate;
    for (this.unspent += dt; this.unspent >= step && !this.finished; this.unspent -= step) {
      this.scheduler.tick(step);
      this.trail.push({ ...this.ball });
    }
  }

  draw(): void {
    const pen = this.surface.begin(128, 108);
    stroke(pen, LINE, 1, 'M8 100H120');
    stroke(pen, `${this.colour}40`, 0.6, `M14 94${this.trail.map(({ x, y }) => `L${14 + x} ${94 - y}`).join('')}`);
    for (const { x, y } of this.trail) oval(pen, this.colour, 14 + x, 94 - y, 0.6 + 6 / this.rate ** 0.8);
    oval(pen, PAPER, 14 + this.ball.x, 94 - this.ball.y, 5);
    set_text(this.counter, `${this.trail.length} ticks`);
  }
}
