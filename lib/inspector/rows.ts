import type { Fiber } from '../scheduler/fiber.js';
import type { Task } from '../scheduler/task.js';
import { add, add_button, set_attribute, set_text } from './dom.js';
import { more, percent_of, tags_of, title_of } from './format.js';
import type { TaskNode } from './types.js';
import { seconds } from './words.js';

/** What rows need to know besides their nodes. */
export interface Scene {
  sources: Map<TaskNode, Task>;
  unstarted: Map<Task, string[]>;
  /** The tasks of recorded scenes. */
  recorded: Task[];
  anchor: Anchor;
}

/** Holds one row where it is: all that lies above it keeps its height, and nothing around it shrinks. */
export class Anchor {
  private row: HTMLElement | undefined = undefined;
  private held = new Map<HTMLElement, 'height' | 'minHeight'>();

  /** @param list The element that scrolls the rows. */
  constructor(private readonly list: HTMLElement) {}

  get is_holding(): boolean {
    return !!this.row;
  }

  /** Whether an element has to stay, even if its task has ended. */
  holds(element: HTMLElement): boolean {
    return this.held.has(element);
  }

  /** Holds `row` in place of the one before. With none, it lets go. */
  move_to(row?: HTMLElement): void {
    if (row === this.row) return;
    this.row = row;
    const held: typeof this.held = new Map();
    for (let part = row; part; part = part === this.list ? undefined : (part.parentElement ?? undefined)) {
      if (part !== this.list) held.set(part, 'minHeight');
      for (let above = part.previousElementSibling; above; above = above.previousElementSibling)
        held.set(above as HTMLElement, 'height');
    }
    // The computed height, unlike the box on screen, is not scaled by a transform on the page.
    const heights = Array.from(held.keys()).map((element) => getComputedStyle(element).height);
    for (const { style } of this.held.keys()) style.cssText = '';
    Array.from(held).forEach(([{ style }, property], index) => {
      style[property] = heights[index];
      if (property === 'height') style.overflow = 'clip';
    });
    this.held = held;
  }
}

const name_of = (task: Task): unknown => (task as Fiber).name;

/** What to say of a skip that has left its task running. */
function describe_skip(before: TaskNode, after: TaskNode): string {
  if (after.skipping) return 'The skip has to wait for this, and will then go on.';
  if (JSON.stringify(before) === JSON.stringify(after)) return 'This part cannot be skipped.';
  return after.time > before.time ? `Skipped ${seconds(after.time - before.time)}, and it has not ended.` : '';
}

/** A list of tasks. Each keeps its element for as long as it is listed, so focus and clicks outlast a refresh. */
export class Rows {
  private readonly list: HTMLElement;
  private readonly rest: HTMLElement;
  private readonly rows = new Map<Task, Row>();

  constructor(parent: Element) {
    this.list = add(parent, 'ul');
    this.rest = add(parent, 'p', 'rest');
  }

  show(nodes: TaskNode[], omitted: number, scene: Scene): void {
    const listed = new Set(nodes.map((node) => scene.sources.get(node)));
    const recorded = scene.recorded.filter((task) => listed.has(task));
    for (const [task, row] of this.rows) {
      if (listed.has(task)) continue;
      // A load or a seek gives a scene a new task, which carries on in the row of the old one.
      const heir =
        row.element.matches('.recorded') &&
        recorded.find((each) => !this.rows.has(each) && name_of(each) === name_of(task));
      if (heir) {
        this.rows.delete(task);
        this.rows.set((row.task = heir), row);
      } else if (scene.anchor.holds(row.element)) row.show_gone(scene);
      else {
        row.element.remove();
        this.rows.delete(task);
      }
    }
    // Tasks are listed in the order started, so a new one always belongs at the end.
    for (const node of nodes) {
      const task = scene.sources.get(node)!;
      if (!this.rows.has(task)) this.rows.set(task, new Row(this.list, task, node));
      this.rows.get(task)!.show(node, scene);
    }
    for (const task of recorded) this.raise(this.rows.get(task)!, scene.anchor);
    set_text(this.rest, omitted ? more(omitted) : '');
  }

  /** Puts a recorded scene's row above those of other tasks, once that would move nothing under the pointer. */
  private raise(row: Row, anchor: Anchor): void {
    row.element.classList.add('recorded');
    const first_other = this.list.querySelector(':scope > :not(.recorded)');
    const is_below = first_other?.compareDocumentPosition(row.element) === Node.DOCUMENT_POSITION_FOLLOWING;
    if (is_below && !anchor.is_holding) first_other.before(row.element);
  }
}

class Row {
  readonly element: HTMLElement;
  private readonly tags: HTMLElement;
  private readonly wait: HTMLElement;
  private readonly percent: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private readonly note: HTMLElement;
  private readonly remark: HTMLElement;
  private readonly controls: HTMLElement | undefined;
  private readonly pause: HTMLElement | undefined;
  /** The task as it was when Skip was pressed, until the next refresh has told what came of it. */
  private before_skip: TaskNode | undefined = undefined;
  private children: Rows | undefined = undefined;

  constructor(
    list: Element,
    public task: Task,
    private node: TaskNode,
  ) {
    this.element = add(list, 'li', node.kind);
    const head = add(this.element, 'div', 'head');
    const title = add(head, 'span', 'title');
    add(title, 'b', '', title_of(node));
    this.tags = add(title, 'span', 'tags');
    if (node.kind !== 'branch') {
      const controls = (this.controls = add(head, 'span', 'controls'));
      this.pause = add_button(controls, 'Pause', () =>
        this.task.state === 'paused' ? this.task.resume() : this.task.pause(),
      );
      // These two cannot be undone, so they ignore the second half of a double click.
      const skip = add_button(controls, 'Skip', ({ detail }) => detail > 1 || this.skip());
      skip.ariaLabel = `Skip ${title_of(node)}`;
      skip.addEventListener('blur', () => set_text(this.remark, ''));
      add_button(controls, 'Cancel', ({ detail }) => detail > 1 || this.task.cancel()).ariaLabel =
        `Cancel ${title_of(node)}`;
    }
    const line = add(this.element, 'div', 'line');
    this.wait = add(line, 'span', 'wait');
    this.bar = add(line, 'progress');
    this.bar.ariaLabel = 'Progress';
    this.percent = add(line, 'span', 'percent');
    this.note = add(this.element, 'p', 'note');
    this.remark = add(this.element, 'p', 'remark');
    if (this.controls) this.remark.role = 'status';
  }

  private skip(): void {
    this.before_skip = this.node;
    this.task.skip();
  }

  /** Shows a row that is no longer listed, and stays only to keep its place. */
  show_gone(scene: Scene): void {
    const { state } = this.task;
    const blank = { waits_for: '', motion: undefined, skipping: false, children: [], omitted: 0 };
    this.before_skip = undefined;
    this.show({ ...this.node, ...blank, state }, scene);
  }

  show(node: TaskNode, scene: Scene): void {
    if (this.before_skip) set_text(this.remark, describe_skip(this.before_skip, node));
    else if (node.waits_for !== this.node.waits_for) set_text(this.remark, '');
    this.before_skip = undefined;
    this.node = node;
    const has_ended = node.state !== 'running' && node.state !== 'paused';
    this.element.classList.toggle('ended', has_ended);
    if (this.controls) this.controls.hidden = has_ended;
    set_attribute(this.element, 'data-state', node.state);
    set_text(this.tags, tags_of(node).join(' · '));
    set_text(this.wait, node.waits_for);
    set_text(this.percent, percent_of(node));
    this.bar.hidden = !node.motion;
    set_attribute(this.bar, 'value', (node.motion?.progress ?? 0).toFixed(3));
    const kept = scene.unstarted.get(this.task);
    set_text(this.note, kept ? `Not started yet: ${kept.at(-1)}${kept[1] ? ` ${more(kept.length - 1)}` : ''}` : '');
    if (this.pause) {
      const action = this.task.state === 'paused' ? 'Resume' : 'Pause';
      set_text(this.pause, action);
      set_attribute(this.pause, 'aria-label', `${action} ${title_of(node)}`);
    }
    if (node.children.length || node.omitted) this.children ??= new Rows(add(this.element, 'div', 'children'));
    this.children?.show(node.children, node.omitted, scene);
  }
}
