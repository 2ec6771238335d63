import { button } from './controls.js';

export const reduced_motion = matchMedia('(prefers-reduced-motion: reduce)');

/** The longest frame, so that coming back to a hidden tab does not jump ahead. */
const MAX_DT = 0.25;

/** A page's frame loop. It starts by itself, unless the visitor has asked for reduced motion. */
export class Player {
  readonly button = button('Pause', () => (this.playing = !this.playing), 'P');
  private is_playing = true;

  constructor() {
    this.playing = !reduced_motion.matches;
    reduced_motion.addEventListener('change', () => (this.playing = !reduced_motion.matches));
  }

  get playing(): boolean {
    return this.is_playing;
  }

  set playing(playing: boolean) {
    this.is_playing = playing;
    this.button.firstElementChild!.textContent = playing ? 'Pause' : 'Play';
    document.body.dataset.playing = String(playing);
  }

  /** @param still Under reduced motion, the time of the frame that is shown until Play is pressed. */
  run({ tick, draw, still }: { tick: (dt: number) => void; draw: () => void; still: number }): void {
    if (!this.playing) tick(still);
    let last: number | undefined;
    // While paused it draws only after something that could change the picture.
    let is_stale = true;
    const spoil = () => (is_stale = true);
    for (const name of ['click', 'input']) addEventListener(name, spoil);
    new ResizeObserver(spoil).observe(document.body);
    document.fonts.addEventListener('loadingdone', spoil);
    const frame = (now: number) => {
      if (this.playing) tick(Math.min((now - (last ?? now)) / 1000, MAX_DT));
      last = now;
      if (this.playing || is_stale) draw();
      is_stale = false;
      document.body.dataset.ready ??= 'true';
      requestAnimationFrame(frame);
    };
    // By the second frame every canvas has been measured.
    requestAnimationFrame(() => requestAnimationFrame(frame));
  }
}
