import { check_function, check_options, expected, refuse } from '../errors.js';
import { frame_time } from '../timing/time.js';
import { is_object, type Bag } from '../property/shape.js';
import { Lookup } from './lookup.js';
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

/** Entities are looked up this many at a time. */
const BATCH = 16;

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
  private readonly lookups: Lookup[] = [];
  /** The batch's entities: undefined where there is none, and null where the component is not playing. */
  private readonly entities = Array.from<Bag | null | undefined>({ length: BATCH });
  private readonly job = new Job();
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
    this.job.dt = frame_time(dt, 'TweenSystem.update');
    this.is_updating = true;
    try {
      this.list();
      for (let first = 0; first < this.lookups.length; first += BATCH) {
        const count = Math.min(BATCH, this.lookups.length - first);
        this.resolve(first, count);
        this.play(first, count);
      }
      this.ended.close();
      this.failed.close();
      if (this.host.remove) this.remove_finished();
    } finally {
      this.is_updating = false;
    }
  }

  private list(): void {
    const { listed, lookups } = this;
    const components = this.host.tweens();
    listed.count = 0;
    if (Array.isArray(components)) {
      for (let index = 0; index < components.length; index++) listed.add(components[index] as TweenComponent<Id>);
    } else if (is_object(components) && Symbol.iterator in components) {
      for (const component of components) listed.add(component);
    } else expected('TweenSystem', 'what tweens returns', 'an array or another iterable', components);
    while (lookups.length < listed.count) lookups.push(new Lookup());
    lookups.length = listed.count;
    listed.close();
  }

  /** Components and entities lie all over memory. In a loop this short, the processor waits for several at once. */
  private resolve(first: number, count: number): void {
    const { host, entities } = this;
    const { items } = this.listed;
    for (let index = 0; index < count; index++) {
      const component = items[first + index];
      try {
        if (component == null || component.playing === false) entities[index] = null;
        else if (component.target != null) {
          const entity = host.resolve(component.target);
          if (is_object(entity)) entities[index] = entity;
        }
      } catch {
        // With no entity, it is listed as unresolved.
      }
    }
  }

  private play(first: number, count: number): void {
    const { lookups, entities, job } = this;
    const { items } = this.listed;
    for (let index = 0; index < count; index++) {
      const entity = entities[index];
      entities[index] = undefined;
      if (entity === null) continue;
      const component = items[first + index];
      const lookup = lookups[first + index];
      try {
        if (entity !== undefined && lookup.find(component, entity) && job.play(component, lookup)) {
          if (job.has_finished) this.ended.add(component);
          continue;
        }
      } catch {
        // Whatever threw, the component is unresolved.
      }
      this.failed.add(component);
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
