import { h, set_text } from './dom.js';

/** A button. With `key`, that key presses it from anywhere on the page. */
export function button(label: string, action: () => void, key?: string): HTMLButtonElement {
  const element = h('button', { type: 'button' }, h('span', {}, label));
  element.addEventListener('click', action);
  if (!key) return element;
  element.setAttribute('aria-keyshortcuts', key);
  element.append(h('kbd', { 'aria-hidden': 'true' }, key));
  addEventListener('keydown', (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.key.toUpperCase() !== key) return;
    if (element.checkVisibility() && !element.closest('[inert]')) element.click();
  });
  return element;
}

/** Changes the words on a button. */
export const relabel = (element: HTMLButtonElement, label: string) => set_text(element.firstElementChild!, label);

export interface SliderOptions {
  min: number;
  max: number;
  step: number;
  value: number;
  format: (value: number) => string;
  on_input: (value: number) => void;
}

/** A labelled slider. `show` moves it without calling `on_input`. */
export function slider(label: string, { format, on_input, value, ...range }: SliderOptions) {
  const input = h('input', { type: 'range', 'aria-label': label, ...range });
  const readout = h('span', { class: 'readout', 'aria-hidden': 'true' });
  const show = (shown: number) => {
    if (readout.textContent === format(shown)) return;
    input.valueAsNumber = shown;
    input.setAttribute('aria-valuetext', (readout.textContent = format(shown)));
  };
  show(value);
  input.addEventListener('input', () => {
    show(input.valueAsNumber);
    on_input(input.valueAsNumber);
  });
  return { element: h('label', { class: 'slider' }, label, input, readout), show };
}
