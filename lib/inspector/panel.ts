import { expected } from '../errors.js';
import type { SceneRecorder } from '../replay/recorder.js';
import type { Scheduler } from '../scheduler.js';
import type { Task } from '../scheduler/task.js';
import { FRAME } from '../timing/time.js';
import { add, add_button, set_attribute, set_text } from './dom.js';
import { Reports, type Report } from './reports.js';
import { Anchor, Rows } from './rows.js';
import { add_scenes } from './scenes.js';
import { adopt_style } from './style.js';
import { check_scheduler, count_tasks, take_tree } from './tree.js';
import type { TaskNode } from './types.js';
import { counted } from './words.js';

const MOST_ROWS = 100;
/** Keeps one wide `all` from crowding out every other task. */
const MOST_CHILDREN = 20;
const REFRESH_MS = 100;
const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** The keys that work the panel's controls. The game should not act on them as well. */
const OWN_KEYS = /^( |Enter|Arrow.*|Home|End|Page.*)$/;
/** How long rows stay put once the pointer has left, which a finger does between two taps. */
const LINGER_MS = 500;

/** Keeps the keys that the panel uses from reaching the game. A list also uses any character, to pick an option. */
function keep_keys(panel: HTMLElement): void {
  const kept = new Set<string>();
  panel.addEventListener('keydown', (event) => {
    const { key, code, repeat, ctrlKey, metaKey } = event;
    const target = event.target as Element;
    const is_typed = target.matches('select') && key.length === 1 && !ctrlKey && !metaKey;
    if (!is_typed && !OWN_KEYS.test(key)) return;
    event.stopPropagation();
    if (!repeat) kept.add(code);
    // A held Enter presses a button over and over, which is of use only for Step.
    else if (key === 'Enter' && !target.matches('.step')) event.preventDefault();
  });
  panel.addEventListener('keypress', (event) => kept.has(event.code) && event.stopPropagation());
  // A key that went down in the game has to come up there too.
  panel.addEventListener('keyup', (event) => kept.delete(event.code) && event.stopPropagation());
  panel.addEventListener('focusout', ({ relatedTarget }) => panel.contains(relatedTarget as Node) || kept.clear());
}

/** Anchors the row under the pointer, until the pointer leaves or the keyboard takes over. */
function follow_pointer(tasks: HTMLElement): Anchor {
  const anchor = new Anchor(tasks);
  let timer: ReturnType<typeof setTimeout> | undefined;
  for (const name of ['pointerover', 'pointermove', 'pointerdown']) {
    tasks.addEventListener(name, ({ target }) => {
      clearTimeout(timer);
      anchor.move_to((target as Element).closest<HTMLElement>('.task, .fork') ?? undefined);
    });
  }
  tasks.addEventListener('pointerleave', () => (timer = setTimeout(() => anchor.move_to(), LINGER_MS)));
  tasks.addEventListener('keydown', () => anchor.move_to());
  return anchor;
}

/** Adds the controls of the whole scheduler, and returns the way to refresh them. */
function add_toolbar(panel: Element, scheduler: Scheduler): () => void {
  const bar = add(panel, 'div', 'bar');
  const pause = add_button(bar, 'Pause', () => (scheduler.paused = !scheduler.paused));
  const step = add_button(bar, 'Step', () => {
    scheduler.paused = false;
    // A child cannot be ticked by itself, so its whole family goes on by a frame.
    scheduler.scope.runtime.tick(FRAME);
    scheduler.paused = true;
  });
  step.className = 'step';
  step.title = 'Play one frame of 1/60 s, then pause';
  const speed = add(add(bar, 'label', '', 'Speed'), 'select');
  for (const each of SPEEDS) add(speed, 'option', '', `${each}×`).value = String(each);
  // Shows a speed that the game has set, when it is none of the above.
  const other = add(speed, 'option');
  speed.addEventListener('change', () => (scheduler.speed = Number(speed.value)));
  const status = add(bar, 'span', 'status');
  let shown: number | undefined;
  return () => {
    set_text(pause, scheduler.paused ? 'Resume' : 'Pause');
    set_text(status, `${counted(count_tasks(scheduler), 'task')} · ${scheduler.time.toFixed(2)} s`);
    if (shown === scheduler.speed) return;
    shown = scheduler.speed;
    other.hidden = other.disabled = SPEEDS.includes(shown);
    other.textContent = `${+shown.toFixed(2)}×`;
    speed.value = other.value = String(shown);
  };
}

/** Adds the list of reports, and returns the way to fill it. */
function add_reports(panel: Element, clear: () => void): (reports: Report[]) => void {
  const section = add(panel, 'div', 'reports');
  const head = add(section, 'div', 'head');
  add(head, 'h2', '', 'Takeovers and forgotten coroutines');
  add_button(add(head, 'span', 'controls'), 'Clear', clear);
  const list = add(section, 'ul');
  return (reports) => {
    section.hidden = !reports.length;
    while (list.children.length > reports.length) list.lastChild!.remove();
    reports.forEach(({ kind, text, count }, index) => {
      const item = list.children[index] ?? add(list, 'li');
      set_attribute(item, 'class', kind);
      set_text(item, count > 1 ? `${text} (${count} times)` : text);
    });
  };
}

/**
 * Shows a scheduler's tasks live at the end of `element`, with controls to pause, step, slow, skip and cancel. It also
 * reports takeovers, and coroutines that a script made and never started. Returns the function that unmounts it.
 * @example const unmount = mount_inspector(scheduler, document.querySelector('aside')!);
 */
export function mount_inspector(scheduler: Scheduler, element: Element): () => void {
  check_scheduler(scheduler, 'mount_inspector');
  if (!element?.ownerDocument?.defaultView)
    expected('mount_inspector', 'the element', 'a DOM element of a page', element);
  const host = add(element, 'div', 'cotween-inspector');
  const root = host.attachShadow({ mode: 'open' });
  adopt_style(root);
  const panel = add(root, 'section', 'panel');
  panel.ariaLabel = 'Inspector';

  const reports = new Reports(scheduler);
  const show_toolbar = add_toolbar(panel, scheduler);
  const show_scenes = add_scenes(panel, scheduler);
  const tasks = add(panel, 'div', 'tasks');
  Object.assign(tasks, { tabIndex: 0, role: 'group', ariaLabel: 'Tasks' });
  const rows = new Rows(tasks);
  const anchor = follow_pointer(tasks);
  const empty = add(tasks, 'p', 'empty');
  const show_reports = add_reports(panel, () => reports.clear());

  const refresh = (): void => {
    const focused = root.activeElement;
    const sources = new Map<TaskNode, Task>();
    const tree = take_tree(scheduler, MOST_ROWS, MOST_CHILDREN, sources);
    show_toolbar();
    show_scenes();
    show_reports(reports.look());
    const scenes = (scheduler.scope.runtime.recorder as SceneRecorder | undefined)?.scenes ?? [];
    const recorded = scenes.map(({ task }) => task);
    rows.show(tree.tasks, tree.omitted, { sources, unstarted: reports.unstarted, recorded, anchor });
    set_text(empty, tree.size ? '' : 'Nothing is running.');
    // When a button goes with its task, the keyboard stays in the panel.
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) tasks.focus({ preventScroll: true });
  };

  const listening = new AbortController();
  // A refresh on each side of a click lets a row see what its button did, and nothing else.
  for (const capture of [true, false]) panel.addEventListener('click', refresh, { signal: listening.signal, capture });
  panel.addEventListener('input', ({ target }) => (target as Element).matches('input') && refresh());
  keep_keys(panel);
  const timer = setInterval(refresh, REFRESH_MS);
  refresh();

  return () => {
    clearInterval(timer);
    listening.abort();
    reports.stop();
    host.remove();
  };
}
