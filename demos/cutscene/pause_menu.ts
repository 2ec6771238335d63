import { all, stagger, tween, type Coroutine, type Task } from 'cotween';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { overlay } from './schedulers.js';

/** A menu on the overlay's scheduler, so that it moves while the story's is paused. */
export class PauseMenu {
  readonly element: HTMLElement;
  private readonly veil = { alpha: 0 };
  private readonly rows: { element: HTMLElement; y: number }[];
  private readonly letters = 'Paused'.split('').map((letter) => ({ element: h('span', {}, letter), y: 0 }));
  private readonly resume: HTMLElement;
  private slide: Task | undefined;
  private is_open = false;
  private opener: Element | null = null;

  constructor(
    /** What the menu covers. */
    private readonly covered: HTMLElement,
    resume: () => void,
    restart: () => void,
  ) {
    this.resume = button('Resume', resume);
    this.resume.classList.add('primary');
    const title = h('h2', {}, ...this.letters.map((letter) => letter.element));
    const rows = [title, this.resume, button('Start again', restart)];
    this.rows = rows.map((element) => ({ element, y: 40 }));
    this.element = h('div', { class: 'pause_menu', role: 'dialog', 'aria-label': 'Paused', hidden: '' }, ...rows);
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.is_open && resume());
  }

  open(): void {
    this.is_open = this.covered.inert = true;
    this.element.hidden = this.element.inert = false;
    this.opener = document.activeElement;
    this.resume.focus({ preventScroll: true });
    this.slide = overlay.start(this.appear(), { owner: this, key: 'slide' });
  }

  close(): void {
    if (!this.is_open) return;
    this.is_open = this.covered.inert = false;
    const has_focus = this.element.contains(document.activeElement);
    if (has_focus && this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
    this.element.inert = true;
    this.slide = overlay.start(this.vanish(), { owner: this, key: 'slide' });
  }

  /** Closes it with no fade, for when no time may pass. */
  hide(): void {
    this.close();
    this.slide?.skip();
  }

  draw(): void {
    if (this.element.hidden) return;
    this.element.style.opacity = String(this.veil.alpha);
    for (const { element, y } of [...this.rows, ...this.letters]) element.style.translate = `0 ${y}px`;
  }

  private *appear(): Coroutine {
    const bob = { from: 0, easing: 'sine.inOut', repeat: Infinity, repeat_mode: 'yoyo' } as const;
    const rise = this.rows.map((row) => tween(row, 'y', 0, 0.45, 'back.out'));
    const ripple = this.letters.map((letter) => tween(letter, 'y', -7, 0.7, bob));
    yield* all([tween(this.veil, 'alpha', 1, 0.2), stagger(0.07, rise), stagger(0.12, ripple)]);
  }

  private *vanish(): Coroutine {
    yield* all([tween(this.veil, 'alpha', 0, 0.2), ...this.rows.map((row) => tween(row, 'y', 40, 0.2, 'quad.in'))]);
    this.element.hidden = true;
  }
}
