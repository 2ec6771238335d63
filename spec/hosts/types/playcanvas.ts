import { spring, tween } from 'cotween';
import { Entity, Quat, Vec3, type GraphNode } from 'playcanvas';

declare module 'cotween' {
  interface AdaptedProperties {
    playcanvas: {
      of: GraphNode;
      properties: Record<'position' | 'localPosition' | 'localScale' | 'eulerAngles' | 'localEulerAngles', Vec3> &
        Record<'rotation' | 'localRotation', Quat>;
    };
  }
}

const door = new Entity();

tween(door, 'localPosition', new Vec3(1, 2, 3), 1);
tween(door, 'localEulerAngles.y', 90, 1);
tween(door, 'rotation', new Quat(), 1);
spring(door, 'localScale', 2);

// @ts-expect-error a position has no w
tween(door, 'position.w', 1, 1);
