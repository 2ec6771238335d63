import { check_function, check_options, expected, refuse } from '../errors.js';
import { weight_at } from '../timing/cycle.js';
import { after, frame_time } from '../timing/time.js';
import { lerp } from '../values/lerp.js';
import { is_object } from '../values/shape.js';
import { Binding, Field } from './binding.js';
import type { TweenComponent } from './component.js';
import { Job } from './job.js';

/** How a `TweenSystem` reaches the host's world. */
export interface TweenSystemOptions<Id = string> {
  /** The components, asked for once at the start of each update. */
  tweens: () => Iterable<TweenComponent<Id>>;
  /** The entity with an id, or nothing if there is none. */
  resolve: (target: Id) => object | null | undefined;
  /** Called after the pass with each component that finished in it. */
  remove?: (component: TweenComponent<Id>) => void;
}

/** Components go through the stages this many at a time, so that they are still in the processor's cache for the next. */
const BATCH = 128;

/** A list that is filled afresh on each update. It is overwritten, since emptying an array throws its storage away. */
class Tally<T> {
  readonly items: T[] = [];
  count = 0;

  add(item: T): void {
    this.items[this.count++] = item;
  }

  close(): void {
    this.items.length = this.count;
    this.count = 0;
  }
}

/**
 * Plays tweens that are plain components. It keeps no state of its own, so a saved world resumes exactly.
 * @example
 * const system = new TweenSystem({ tweens: () => world.tweens, resolve: (id) => world.entities.get(id) });
 * system.update(dt);
 */
export class TweenSystem<Id = string> {
  private readonly host: TweenSystemOptions<Id>;
  /** The components of this update. It is a copy, so that the host may add and remove some on the way. */
  private readonly listed = new Tally<TweenComponent<Id>>();
  private readonly ended = new Tally<TweenComponent<Id>>();
  private readonly failed = new Tally<TweenComponent<Id>>();
  private readonly bindings: Binding[] = [];
  private readonly jobs = Array.from({ length: BATCH }, () => new Job<Id>());
  /**
   * V8 inlines only so much into one function, and boxes the numbers of every other call. So each stage is a loop of
   * its own, and they are called from a list, which keeps them from being inlined together.
   */
  private readonly stages = [
    this.resolve.bind(this),
    this.advance.bind(this),
    this.weigh.bind(this),
    this.find.bind(this),
    this.write.bind(this),
  ];
  private dt = 0.5;
  private is_updating = false;

  constructor(options: TweenSystemOptions<Id>) {
    check_options(options, ['tweens', 'resolve', 'remove'], 'TweenSystem');
    check_function(options.tweens, 'tweens', 'TweenSystem');
    check_function(options.resolve, 'resolve', 'TweenSystem');
    if (options.remove !== undefined) check_function(options.remove, 'remove', 'TweenSystem');
    this.host = options;
  }

  /** The components that finished in the last update. The next one reuses the array. */
  get finished(): readonly TweenComponent<Id>[] {
    return this.ended.items;
  }

  /**
   * The playing components that the last update had to leave as they were: the target is null, the entity or the field
   * is missing or threw, or the component is not valid. The next update tries them again, and reuses the array.
   */
  get unresolved(): readonly TweenComponent<Id>[] {
    return this.failed.items;
  }

  /** Advances every playing component by `dt` seconds, and writes its field. */
  update(dt: number): void {
    if (this.is_updating) refuse('TweenSystem.update', 'called from inside an update; call it from the game loop only');
    this.dt = frame_time(dt, 'TweenSystem.update');
    this.is_updating = true;
    try {
      this.list();
      for (let first = 0; first < this.bindings.length; first += BATCH) {
        const count = this.gather(first);
        for (let stage = 0; stage < this.stages.length; stage++) this.stages[stage](count);
      }
      this.ended.close();
      this.failed.close();
      if (this.host.remove) this.remove_finished();
    } finally {
      this.is_updating = false;
    }
  }

  private list(): void {
    const { listed, bindings } = this;
    const components = this.host.tweens();
    listed.count = 0;
    if (Array.isArray(components)) {
      for (let index = 0; index < components.length; index++) listed.add(components[index] as TweenComponent<Id>);
    } else if (is_object(components) && Symbol.iterator in components) {
      for (const component of components) listed.add(component);
    } else expected('TweenSystem', 'what tweens returns', 'an array or another iterable', components);
    while (bindings.length < listed.count) bindings.push(new Binding());
    bindings.length = listed.count;
    listed.close();
  }

  /** Makes a job of each playing component of a batch, and returns how many there are. */
  private gather(first: number): number {
    const { bindings, jobs } = this;
    const { items } = this.listed;
    let count = 0;
    for (let index = first, end = Math.min(first + BATCH, items.length); index < end; index++) {
      const component = items[index];
      if (component == null || component.playing === false) continue;
      const job = jobs[count++];
      job.component = component;
      job.binding = bindings[index];
      try {
        job.target = job.read() ? component.target : null;
      } catch {
        job.target = null;
      }
    }
    return count;
  }

  /** Entities lie all over memory. In a loop this short, the processor waits for several of them at once. */
  private resolve(count: number): void {
    const { host, jobs } = this;
    for (let index = 0; index < count; index++) {
      const job = jobs[index];
      try {
        const entity = job.target == null ? undefined : host.resolve(job.target);
        if (is_object(entity)) job.entity = entity;
      } catch {
        // With no entity, it is listed as unresolved.
      }
    }
  }

  private advance(count: number): void {
    const { jobs, dt } = this;
    for (let index = 0; index < count; index++) {
      const job = jobs[index];
      job.elapsed = after(job.elapsed, dt);
      job.place();
    }
  }

  private weigh(count: number): void {
    for (let index = 0; index < count; index++) {
      const job = this.jobs[index];
      job.weight = weight_at(job, job.cycle, job.progress);
      job.value = lerp(job.from, job.to, job.weight);
    }
  }

  private find(count: number): void {
    for (let index = 0; index < count; index++) {
      const job = this.jobs[index];
      job.field = Field.MISSING;
      try {
        if (job.entity && Number.isFinite(job.value)) job.field = job.binding.find(job.component, job.entity);
      } catch {
        // With no field, it is listed as unresolved.
      }
    }
  }

  private write(count: number): void {
    for (let index = 0; index < count; index++) {
      const job = this.jobs[index];
      const { component, binding, field } = job;
      job.component = job.binding = job.entity = job.target = undefined!;
      try {
        if (field === Field.MISSING) {
          this.failed.add(component);
          continue;
        }
        if (field === Field.NUMBER) job.store(binding.site, binding.host, binding.key);
        else job.write_special(binding, field);
        component.elapsed = job.elapsed;
        if (!job.finishes) continue;
        component.playing = false;
        this.ended.add(component);
      } catch {
        this.failed.add(component);
      }
    }
  }

  /** A finished component is offered only once, so an error must not keep the rest from being removed. */
  private remove_finished(): void {
    const { items } = this.ended;
    let errors: unknown[] | undefined;
    for (let index = 0; index < items.length; index++) {
      try {
        this.host.remove!(items[index]);
      } catch (error) {
        (errors ??= []).push(error);
      }
    }
    if (errors) throw errors[0];
  }
}
