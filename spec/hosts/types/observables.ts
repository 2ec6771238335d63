import type { PointerInfo } from '@babylonjs/core/Events/pointerEvents.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { wait_event, type Coroutine } from 'cotween';
import type { Group } from 'three';
import { expectTypeOf } from 'vitest';

declare const scene: Scene;
declare const group: Group;

export function* observe(): Coroutine {
  expectTypeOf(yield* wait_event(scene.onDisposeObservable)).toEqualTypeOf<Scene>();
  expectTypeOf(yield* wait_event(scene.onPointerObservable)).toEqualTypeOf<PointerInfo>();
  // @ts-expect-error an observable has only one event
  yield* wait_event(scene.onDisposeObservable, 'dispose');
  // @ts-expect-error a group has add and remove, but is not an observable
  yield* wait_event(group);
}
