import { cue, race, skip_on, skippable, stagger, tween_value, unskippable, wait, wait_event, wait_for } from 'cotween';
import type { Coroutine, Task } from 'cotween';
import { ask } from 'cotween/replay';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { letters_of } from '../shell/letters.js';
import { overlay } from './schedulers.js';
import { play_sound } from './sounds.js';

const LETTERS_A_SECOND = 34;

const speaker = h('b');
const typed = h('span');
/** Invisible, but laid out, so that words do not jump to the next line as they are typed. */
const untyped = h('span', { class: 'untyped' });
/** A click anywhere on the speech counts. This is for the keyboard, and for the eye. */
const next = button('Next', () => {}, 'N');
const speech = h(
  'div',
  { class: 'speech', hidden: '' },
  h('p', { 'aria-hidden': 'true' }, speaker, typed, untyped),
  next,
);
const announcer = h('p', { class: 'announcer', 'aria-live': 'polite' });
const choices = h('div', { class: 'choices', role: 'group', 'aria-label': 'Your answer' });
const ending_title = h('h2');
const again = button('Play again', () => dialogue.on_again());
const ending = h(
  'div',
  { class: 'ending', role: 'status', hidden: '' },
  h('div', {}, h('p', { class: 'eyebrow' }, 'The end'), ending_title),
  again,
);
const element = h(
  'div',
  { class: 'dialogue', role: 'group', 'aria-label': 'Dialogue', tabindex: -1 },
  speech,
  choices,
  ending,
  announcer,
);

let fade: Task | undefined;

export const dialogue = {
  element,
  /** Told of each line or first option as it comes up, and of nothing as it goes. */
  on_line: (_text?: string): void => {},
  on_again: (): void => {},
  is_asking: (): boolean => choices.hasChildNodes(),
  /** Shows in full the buttons that are fading in. */
  finish_fade: (): void => fade?.skip(),
};

/** Moves the focus on, if it is in the dialogue. Between two buttons, the dialogue itself keeps it. */
function pass_focus(to: HTMLElement): void {
  if (element.contains(document.activeElement)) to.focus({ preventScroll: true });
}

/** An event is not JSON, so this returns nothing for the scene to keep. */
function* clicked(): Coroutine<void> {
  yield* wait_event(speech, 'click');
}

/** Types a line, then leaves time to read it. One click finishes the typing, and another moves on. */
export function* say(name: string, line: string): Coroutine {
  const letters = letters_of(line);
  const type_letters = (count: number) => {
    typed.textContent = letters.slice(0, count).join('');
    untyped.textContent = letters.slice(count).join('');
  };
  // The line is its own id, so a save finds it again in a patched story.
  const click = () => ask(line, clicked);
  type_letters(0);
  speaker.textContent = speech.dataset.speaker = name;
  speech.hidden = false;
  pass_focus(next);
  dialogue.on_line(line);
  try {
    // A screen reader should not read out the lines that are skipped.
    yield* cue(() => (announcer.textContent = `${name}: ${line}`));
    yield* play_sound(name === 'Serpent' ? 'growl' : 'voice');
    yield* skip_on(click, tween_value(0, letters.length, { speed: LETTERS_A_SECOND }, type_letters));
    yield* race([skippable(click), wait(1.5)]);
  } finally {
    pass_focus(element);
    speech.hidden = true;
    dialogue.on_line();
  }
}

/** Asks a question, and returns the key of the answer. A skip stops here, and a save keeps the key, not the label. */
export function choose<Key extends string>(id: string, labels: Record<Key, string>): Coroutine<Key> {
  return unskippable(ask(id, () => menu(labels), { accepts: (key) => key in labels }));
}

function* menu<Key extends string>(labels: Record<Key, string>): Coroutine<Key> {
  let pick: (key: Key) => void;
  const player_answer = (resolve: typeof pick) => void (pick = resolve);
  const keys = Object.keys(labels) as Key[];
  const options = keys.map((key) => labels[key]);
  const buttons = keys.map((key, index) => button(labels[key], () => pick(key), String(index + 1)));
  choices.replaceChildren(...buttons);
  fade = overlay.start(stagger(0.1, buttons.map(fade_in)));
  announcer.textContent = `Choose: ${options.join(', or ')}`;
  pass_focus(buttons[0]);
  dialogue.on_line(options[0]);
  try {
    return yield* wait_for<Key>(player_answer);
  } finally {
    pass_focus(element);
    choices.replaceChildren();
    dialogue.on_line();
  }
}

export function show_ending(title: string): void {
  ending_title.textContent = title;
  ending.hidden = false;
  pass_focus(again);
}

export function hide_ending(): void {
  pass_focus(element);
  ending.hidden = true;
}

function fade_in({ style }: HTMLElement): Coroutine {
  const set_opacity = (alpha: number) => (style.opacity = String(alpha));
  set_opacity(0);
  return tween_value(0, 1, 0.25, set_opacity);
}
