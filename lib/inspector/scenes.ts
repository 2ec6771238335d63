/** Shows recorded scenes. It takes only types from `cotween/replay`, so that the inspector does not bring that with it. */
import type { SceneRecorder } from '../replay/recorder.js';
import type { Scene } from '../replay/types.js';
import type { Scheduler } from '../scheduler.js';
import type { Fiber } from '../scheduler/fiber.js';
import { add, add_button, set_attribute, set_text } from './dom.js';
import { clip, seconds } from './words.js';

const MOST_SCENES = 5;
const MOST_MOMENTS = 50;
/** The scrub bar's step, in seconds. */
const STEP = 0.05;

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
  private readonly bar: HTMLInputElement;
  private readonly list: HTMLElement;
  private readonly remark: HTMLElement;
  private moments: Moment[] = [];
  /** While the bar is held, the way to let the scene go on. */
  private let_go: (() => void) | undefined = undefined;

  constructor(
    parent: Element,
    private readonly scene: Scene,
  ) {
    this.element = add(parent, 'div', 'scene');
    const head = add(this.element, 'div', 'head');
    const title = add(head, 'span', 'title');
    this.name = add(title, 'b');
    this.clock = add(title, 'span', 'tags');
    this.back = add_button(add(head, 'span', 'controls'), 'Back', () => this.attempt(() => scene.back()));
    this.back.title = 'Reopen the last line or question';
    const bar = (this.bar = add(this.element, 'input'));
    Object.assign(bar, { type: 'range', min: 0, step: STEP });
    // The bar ends on a whole step, which may be past the end of the recording.
    bar.addEventListener('input', () => this.attempt(() => scene.seek(Math.min(bar.valueAsNumber, scene.length))));
    bar.addEventListener('pointerdown', () => this.hold());
    this.list = add(this.element, 'div', 'moments');
    this.remark = add(this.element, 'p', 'remark');
    this.remark.role = 'status';
  }

  /** Pauses the scene until the pointer is lifted, or it would play on between two moves. */
  private hold(): void {
    const { scene } = this;
    if (this.let_go) return;
    const was_paused = scene.task.state === 'paused';
    const listening = new AbortController();
    const let_go = (this.let_go = () => {
      listening.abort();
      this.let_go = undefined;
      if (!was_paused) scene.task.resume();
    });
    scene.task.pause();
    for (const name of ['pointerup', 'pointercancel']) {
      this.bar.ownerDocument.addEventListener(name, let_go, { signal: listening.signal, capture: true });
    }
  }

  /** A move runs the game's `setup`, which may throw. */
  private attempt(move: () => unknown): void {
    try {
      move();
      if (this.let_go) this.scene.task.pause();
      set_text(this.remark, '');
    } catch (error) {
      set_text(this.remark, String(error));
    }
  }

  show(): void {
    const { scene, bar } = this;
    const { time, length } = scene;
    const name = clip(String((scene.task as Fiber).name)) || 'scene';
    const position = `${time.toFixed(2)} of ${length.toFixed(2)} s`;
    set_text(this.name, name);
    set_text(this.clock, `recorded · ${position}`);
    set_attribute(this.back, 'aria-label', `Back in ${name}`);
    set_attribute(bar, 'aria-label', `Time in ${name}`);
    set_attribute(bar, 'aria-valuetext', position);
    if (!this.let_go) {
      set_attribute(bar, 'max', (Math.ceil(length / STEP - 1e-6) * STEP).toFixed(2));
      bar.valueAsNumber = time < length ? time : Number(bar.max);
    }
    const passed = moments_of(scene);
    set_attribute(this.back, 'aria-disabled', String(!scene.can_back));
    // After a seek back, what lies ahead stays listed for as long as it is recorded.
    const ahead = this.moments.filter((moment) => moment.time > time && moment.time <= length);
    this.moments = [...passed, ...ahead];
    this.show_moments(passed.length);
  }

  private show_moments(passed: number): void {
    const { list, moments, scene } = this;
    while (list.children.length > moments.length) list.lastChild!.remove();
    moments.forEach(({ kind, text, time }, index) => {
      const go = (): void => this.attempt(() => this.moments[index] && scene.seek(this.moments[index].time));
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
