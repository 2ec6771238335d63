import type { Scene } from '../replay/types.js';
import { add, set_attribute } from './dom.js';

/** The bar's step, in seconds. */
const STEP = 0.05;
/** The seconds that an arrow key moves. One step would be less than a scene plays between two taps. */
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const SLIDER_KEYS = /^(Arrow.*|Home|End|Page.*)$/;

/** Seeks within all that has been watched, which includes what `back` has undone. */
export function seek_watched(scene: Scene, time: number): void {
  while (scene.can_forward) scene.forward();
  scene.seek(Math.min(time, scene.length));
}

/** A scene's time bar. The scene stands still while it is held, or it would play on between two moves. */
export class TimeBar {
  readonly element: HTMLInputElement;
  /** The seconds that have been watched. */
  length = 0;
  private hold: { readonly was_paused: boolean } | undefined = undefined;

  constructor(
    parent: Element,
    private readonly scene: Scene,
    attempt: (move: () => void) => void,
  ) {
    const bar = (this.element = add(parent, 'input'));
    Object.assign(bar, { type: 'range', min: 0, step: STEP });
    bar.addEventListener('input', () => attempt(() => this.seek()));
    bar.addEventListener('pointerdown', () => this.hold_until('pointerup', 'pointercancel'));
    bar.addEventListener('keydown', (event) => this.press(event));
  }

  show(): void {
    const { scene, element: bar } = this;
    this.length = scene.can_forward ? Math.max(this.length, scene.length) : scene.length;
    if (this.hold) return;
    // The bar ends on a whole step, which may be past the end of the recording.
    set_attribute(bar, 'max', (Math.ceil(this.length / STEP - 1e-6) * STEP).toFixed(2));
    bar.valueAsNumber = scene.time < this.length ? scene.time : Number(bar.max);
  }

  private seek(): void {
    const { scene, hold, element: bar } = this;
    // A move hands a pause on, even past the scene's end, where letting go could not lift it.
    if (hold && !hold.was_paused) scene.task.resume();
    try {
      seek_watched(scene, bar.valueAsNumber === Number(bar.max) ? Infinity : bar.valueAsNumber);
    } finally {
      if (hold) scene.task.pause();
    }
  }

  private press(event: KeyboardEvent): void {
    if (!SLIDER_KEYS.test(event.key) || event.altKey || event.metaKey) return;
    this.hold_until('keyup');
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    this.element.valueAsNumber += ARROWS[event.key] * (event.shiftKey ? STEP : 1);
    // As with the browser's own event, the page around the panel hears of it.
    this.element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  }

  private hold_until(...endings: string[]): void {
    if (this.hold) return;
    const { scene } = this;
    // The scene has played on since the last refresh.
    this.show();
    const { was_paused } = (this.hold = { was_paused: scene.task.state === 'paused' });
    const listening = new AbortController();
    const { signal } = listening;
    const let_go = (): void => {
      listening.abort();
      this.hold = undefined;
      if (!was_paused) scene.task.resume();
    };
    scene.task.pause();
    const view = this.element.ownerDocument.defaultView!;
    for (const name of endings) view.addEventListener(name, let_go, { signal, capture: true });
    // A key that comes up in another window is never heard of.
    view.addEventListener('blur', let_go, { signal });
  }
}
