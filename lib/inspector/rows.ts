import type { Task } from '../runtime/task.js';
import { add, add_button, set_attribute, set_text } from './dom.js';
import { more, percent_of, tags_of, title_of } from './format.js';
import type { TaskNode } from './types.js';

/** What rows need to know besides their nodes. */
export interface Scene {
  sources: Map<TaskNode, Task>;
  unstarted: Map<Task, string[]>;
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
    for (const [task, row] of this.rows) {
      if (listed.has(task)) continue;
      row.element.remove();
      this.rows.delete(task);
    }
    // Tasks are listed in the order started, so a new one always belongs at the end.
    for (const node of nodes) {
      const task = scene.sources.get(node)!;
      if (!this.rows.has(task)) this.rows.set(task, new Row(this.list, task, node));
      this.rows.get(task)!.show(node, scene);
    }
    set_text(this.rest, omitted ? more(omitted) : '');
  }
}

class Row {
  readonly element: HTMLElement;
  private readonly tags: HTMLElement;
  private readonly wait: HTMLElement;
  private readonly percent: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private readonly note: HTMLElement;
  private readonly pause: HTMLElement | undefined;
  private children: Rows | undefined = undefined;

  constructor(
    list: Element,
    private readonly task: Task,
    node: TaskNode,
  ) {
    this.element = add(list, 'li', node.kind);
    const head = add(this.element, 'div', 'head');
    const title = add(head, 'span', 'title');
    add(title, 'b', '', title_of(node));
    this.tags = add(title, 'span', 'tags');
    if (node.kind !== 'branch') {
      const controls = add(head, 'span', 'controls');
      this.pause = add_button(controls, 'Pause', () => (task.state === 'paused' ? task.resume() : task.pause()));
      add_button(controls, 'Skip', () => task.skip()).ariaLabel = `Skip ${title_of(node)}`;
      add_button(controls, 'Cancel', () => task.cancel()).ariaLabel = `Cancel ${title_of(node)}`;
    }
    const line = add(this.element, 'div', 'line');
    this.wait = add(line, 'span', 'wait');
    this.bar = add(line, 'progress');
    this.bar.ariaLabel = 'Progress';
    this.percent = add(line, 'span', 'percent');
    this.note = add(this.element, 'p', 'note');
  }

  show(node: TaskNode, scene: Scene): void {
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
