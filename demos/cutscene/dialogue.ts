import { fork, race, skippable, stagger, tween_value, wait, wait_event, wait_for, type Coroutine } from 'cotween';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';

const LETTERS_A_SECOND = 34;

const speaker = h('b');
const typed = h('span');
/** Invisible, but laid out, so that words do not jump to the next line as they are typed. */
const untyped = h('span', { class: 'untyped' });
const next = button('Next', () => {}, 'N');
const speech = h(
  'div',
  { class: 'speech', hidden: '' },
  h('p', { 'aria-hidden': 'true' }, speaker, typed, untyped),
  next,
);
const announcer = h('p', { class: 'announcer', 'aria-live': 'polite' });
const choices = h('div', { class: 'choices', role: 'group', 'aria-label': 'Your answer' });

export const dialogue = {
  element: h('div', { class: 'dialogue' }, speech, choices, announcer),
  /** Told of each line or first option as it comes up, and of nothing as it goes. */
  on_cue: (_text?: string): void => {},
};

/** Types a line, then leaves time to read it. Next cuts it short. */
export function* say(name: string, line: string): Coroutine {
  const show = (count: number) => {
    typed.textContent = line.slice(0, count);
    untyped.textContent = line.slice(count);
  };
  function* type_out(): Coroutine {
    yield* tween_value(0, line.length, { speed: LETTERS_A_SECOND }, show);
    yield* wait(1.5);
  }
  show(0);
  speaker.textContent = speech.dataset.speaker = name;
  announcer.textContent = `${name}: ${line}`;
  speech.hidden = false;
  dialogue.on_cue(line);
  try {
    yield* race([type_out, skippable(wait_event(next, 'click'))]);
  } finally {
    speech.hidden = true;
    dialogue.on_cue();
  }
}

/** Offers some answers, and returns the one that is picked. */
export function* choose<const T extends string[]>(...options: T): Coroutine<T[number]> {
  let pick: (option: string) => void;
  const buttons = options.map((option, index) => button(option, () => pick(option), String(index + 1)));
  choices.replaceChildren(...buttons);
  announcer.textContent = `Choose: ${options.join(', or ')}`;
  dialogue.on_cue(options[0]);
  try {
    yield* fork(stagger(0.1, buttons.map(fade_in)));
    return yield* wait_for<string>((resolve) => void (pick = resolve));
  } finally {
    choices.replaceChildren();
    dialogue.on_cue();
  }
}

function fade_in({ style }: HTMLElement): Coroutine {
  style.opacity = '0';
  return tween_value(0, 1, 0.25, (alpha) => (style.opacity = String(alpha)));
}
