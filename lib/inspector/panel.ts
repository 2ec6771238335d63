import { expected } from '../errors.js';
import type { Scheduler } from '../runtime/scheduler.js';
import type { Task } from '../runtime/task.js';
import { add, add_button, set_attribute, set_text } from './dom.js';
import { Reports, type Report } from './reports.js';
import { Rows } from './rows.js';
import { STYLE } from './style.js';
import { check_scheduler, take_tree } from './tree.js';
import type { TaskNode } from './types.js';
import { counted } from './words.js';

const MOST_ROWS = 100;
/** Keeps one wide `all` from crowding out every other task. */
const MOST_CHILDREN = 20;
const REFRESH_MS = 100;
const FRAME = 1 / 60;
const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** The keys that work the panel's controls. The game should not act on them as well. */
const OWN_KEYS = /^( |Enter|Arrow.*)$/;

/** Adds the controls of the whole scheduler, and returns the way to refresh them. */
function add_toolbar(panel: Element, scheduler: Scheduler): () => void {
  const bar = add(panel, 'div', 'bar');
  const pause = add_button(bar, 'Pause', () => (scheduler.paused = !scheduler.paused));
  add_button(bar, 'Step', () => {
    scheduler.paused = false;
    scheduler.tick(FRAME);
    scheduler.paused = true;
  }).title = 'Play one frame of 1/60 s, then pause';
  const speed = add(add(bar, 'label', '', 'Speed'), 'select');
  for (const each of SPEEDS) add(speed, 'option', '', `${each}×`).value = String(each);
  // Shows a speed that the game has set, when it is none of the above.
  const other = add(speed, 'option');
  speed.addEventListener('change', () => (scheduler.speed = Number(speed.value)));
  const status = add(bar, 'span', 'status');
  let shown: number | undefined;
  return () => {
    set_text(pause, scheduler.paused ? 'Resume' : 'Pause');
    set_text(status, `${counted(scheduler.size, 'task')} · ${scheduler.time.toFixed(2)} s`);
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
  if (!element?.ownerDocument) expected('mount_inspector', 'the element', 'a DOM element', element);
  const host = add(element, 'div', 'cotween-inspector');
  const root = host.attachShadow({ mode: 'open' });
  add(root, 'style', '', STYLE);
  const panel = add(root, 'section', 'panel');
  panel.ariaLabel = 'Inspector';

  const reports = new Reports(scheduler);
  const show_toolbar = add_toolbar(panel, scheduler);
  const tasks = add(panel, 'div', 'tasks');
  Object.assign(tasks, { tabIndex: 0, role: 'group', ariaLabel: 'Tasks' });
  const rows = new Rows(tasks);
  const empty = add(tasks, 'p', 'empty');
  const show_reports = add_reports(panel, () => reports.clear());

  const refresh = (): void => {
    const focused = root.activeElement;
    const sources = new Map<TaskNode, Task>();
    const tree = take_tree(scheduler, MOST_ROWS, MOST_CHILDREN, sources);
    show_toolbar();
    show_reports(reports.look());
    rows.show(tree.tasks, tree.omitted, { sources, unstarted: reports.unstarted });
    set_text(empty, tree.size ? '' : 'Nothing is running.');
    // When a button goes with its task, the keyboard stays in the panel.
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) tasks.focus({ preventScroll: true });
  };

  // Rows hold still under a pressed pointer, or a button could move away before the click is complete.
  let is_pressed = false;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  tasks.addEventListener('pointerdown', ({ button }) => (is_pressed = button === 0), options);
  for (const name of ['pointerup', 'pointercancel'])
    element.ownerDocument.addEventListener(name, () => (is_pressed = false), options);
  panel.addEventListener('click', refresh, { signal: listening.signal });
  panel.addEventListener('keydown', (event) => OWN_KEYS.test(event.key) && event.stopPropagation());
  const timer = setInterval(() => is_pressed || refresh(), REFRESH_MS);
  refresh();

  return () => {
    clearInterval(timer);
    listening.abort();
    reports.stop();
    host.remove();
  };
}
