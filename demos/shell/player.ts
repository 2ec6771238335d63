import { button, relabel } from './controls.js';

export const reduced_motion = matchMedia('(prefers-reduced-motion: reduce)');

/** The longest frame, so that coming back to a hidden tab does not jump ahead. */
const MAX_DT = 0.25;

export interface Show {
  tick: (dt: number) => void;
  draw: () => void;
  /** Under reduced motion, the time of the frame that is shown until Play is pressed. */
  still: number;
  /** Goes from that frame back to the start. A show that only goes round and round needs none. */
  rewind?: () => void;
}

/** A page's frame loop. It starts by itself, unless the visitor has asked for reduced motion. */
export class Player {
  readonly button = button('Pause', () => (this.playing = !this.playing), 'P');
  private is_playing = true;
  private rewind: Show['rewind'];

  constructor() {
    this.playing = !reduced_motion.matches;
    reduced_motion.addEventListener('change', () => (this.playing = !reduced_motion.matches));
  }

  get playing(): boolean {
    return this.is_playing;
  }

  set playing(playing: boolean) {
    this.is_playing = playing;
    relabel(this.button, playing ? 'Pause' : 'Play');
    document.body.dataset.playing = String(playing);
    if (!playing) return;
    const { rewind } = this;
    this.keep_place();
    rewind?.();
  }

  /** Has Play go on from the frame that is shown, because the visitor has chosen it. */
  keep_place(): void {
    this.rewind = undefined;
  }

  run({ tick, draw, still, rewind }: Show): void {
    if (!this.playing) {
      tick(still);
      this.rewind = rewind;
    }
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
