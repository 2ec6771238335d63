import { h } from '../shell/dom.js';
import { overlay } from './schedulers.js';

const SECONDS_SHOWN = 7;

export const hint = h('p', { class: 'hint', role: 'status' });

/** Shows a message over the picture, for long enough to read it. */
export function tell(text: string, seconds = SECONDS_SHOWN): void {
  hint.textContent = text;
  overlay.after(seconds, () => (hint.textContent = ''), { owner: hint, key: 'clear' });
}
