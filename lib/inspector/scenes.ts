/** Shows recorded scenes. It takes only types from `cotween/replay`, so that the inspector does not bring that with it. */
import type { SceneRecorder } from '../replay/recorder.js';
import type { Scene } from '../replay/types.js';
import type { Scheduler } from '../scheduler.js';
import type { Fiber } from '../scheduler/fiber.js';
import { add, add_button, set_attribute, set_text } from './dom.js';
import { TimeBar, seek_watched } from './time_bar.js';
import { clip, seconds } from './words.js';

const MOST_SCENES = 5;
const MOST_MOMENTS = 50;

/** A mark or an answer. */
interface Moment {
  kind: 'mark' | 'answer';
  text: string;
  time: number;
}

function moments_of({ marks, answers }: Scene): Moment[] {
  const moments = [
    ...marks.slice(-MOST_MOMENTS).map(({ name, time }): Moment => ({ kind: 'mark', text: clip(name), time })),
    ...answers.slice(-MOST_MOMENTS).map(({ id, time, value }): Moment => {
      return { kind: 'answer', text: clip(value === undefined ? id : `${id}: ${JSON.stringify(value)}`), time };
    }),
  ];
  return moments.sort((a, b) => a.time - b.time).slice(-MOST_MOMENTS);
}

class SceneRow {
  readonly element: HTMLElement;
  private readonly name: HTMLElement;
  private readonly clock: HTMLElement;
  private readonly back: HTMLElement;
  private readonly forward: HTMLElement;
  private readonly bar: TimeBar;
  private readonly list: HTMLElement;
  private readonly remark: HTMLElement;
  private moments: Moment[] = [];

  constructor(
    parent: Element,
    private readonly scene: Scene,
  ) {
    this.element = add(parent, 'div', 'scene');
    const head = add(this.element, 'div', 'head');
    const title = add(head, 'span', 'title');
    this.name = add(title, 'b');
    this.clock = add(title, 'span', 'tags');
    const controls = add(head, 'span', 'controls');
    this.back = add_button(controls, 'Back', () => this.attempt(() => scene.back()));
    this.back.title = 'Reopen the last line or question';
    this.forward = add_button(controls, 'Forward', () => this.attempt(() => scene.forward()));
    this.forward.title = 'Undo one Back';
    this.bar = new TimeBar(this.element, scene, (move) => this.attempt(move));
    this.list = add(this.element, 'div', 'moments');
    this.remark = add(this.element, 'p', 'remark');
    this.remark.role = 'status';
  }

  /** A move runs the game's `setup`, which may throw. */
  private attempt(move: () => unknown): void {
    try {
      move();
      set_text(this.remark, '');
    } catch (error) {
      set_text(this.remark, String(error));
    }
  }

  show(): void {
    const { scene, bar } = this;
    bar.show();
    const { time } = scene;
    const { length } = bar;
    const name = clip(String((scene.task as Fiber).name)) || 'scene';
    const position = `${time.toFixed(2)} of ${length.toFixed(2)} s`;
    set_text(this.name, name);
    set_text(this.clock, `recorded · ${position}`);
    set_attribute(this.back, 'aria-label', `Back in ${name}`);
    set_attribute(this.back, 'aria-disabled', String(!scene.can_back));
    set_attribute(this.forward, 'aria-label', `Forward in ${name}`);
    set_attribute(this.forward, 'aria-disabled', String(!scene.can_forward));
    set_attribute(bar.element, 'aria-label', `Time in ${name}`);
    set_attribute(bar.element, 'aria-valuetext', position);
    const passed = moments_of(scene);
    // After a move back, what lies ahead stays listed for as long as it is recorded.
    const ahead = this.moments.filter((moment) => moment.time > time && moment.time <= length);
    this.moments = [...passed, ...ahead];
    this.show_moments(passed.length);
  }

  private show_moments(passed: number): void {
    const { list, moments, scene } = this;
    while (list.children.length > moments.length) list.lastChild!.remove();
    moments.forEach(({ kind, text, time }, index) => {
      const go = (): void => this.attempt(() => this.moments[index] && seek_watched(scene, this.moments[index].time));
      const button = list.children[index] ?? add_button(list, '', go);
      set_attribute(button, 'class', index < passed ? kind : `${kind} ahead`);
      set_attribute(button, 'title', `Go to this ${kind}, at ${seconds(time)}`);
      set_text(button, text);
    });
  }
}

/** Adds the list of a scheduler's recorded scenes, and returns the way to refresh it. */
export function add_scenes(panel: Element, { scope }: Scheduler): () => void {
  const section = add(panel, 'div', 'scenes');
  const rows = new Map<Scene, SceneRow>();
  return () => {
    const recorded = (scope.runtime.recorder as SceneRecorder | undefined)?.scenes ?? [];
    const family = recorded.length ? scope.family() : [];
    const scenes = recorded.filter(({ task }) => family.includes((task as Fiber).clock.scope)).slice(0, MOST_SCENES);
    for (const [scene, row] of rows) {
      if (scenes.includes(scene)) continue;
      row.element.remove();
      rows.delete(scene);
    }
    for (const scene of scenes) {
      if (!rows.has(scene)) rows.set(scene, new SceneRow(section, scene));
      rows.get(scene)!.show();
    }
  };
}
