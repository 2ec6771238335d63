// Checked by `npm run typecheck` and `npm run test:types`; nothing here runs.
import { Timeline, TweenChain, follow_path, punch, shake, spring, tween, tween_props } from 'cotween';
import type { Coroutine, MotionPath } from 'cotween';

declare class Label {
  // oxlint-disable-next-line no-unused-private-class-members -- it is here to make the class nominal
  private text: string;
  alpha: number;
  getX(): number;
  setX(x: number): this;
  width(): number;
}

declare class Button extends Label {
  protected pressed: boolean;
  press(): void;
}

declare module 'cotween' {
  interface AdaptedProperties {
    label: { of: Label; properties: { x: number; y: number; width: number; size: { x: number; y: number } } };
    button: { of: Button; properties: { depth: number } };
  }
}

declare const label: Label;
declare const button: Button;
declare const menu: { title: Label; alpha: number };
declare const path: MotionPath;

tween(label, 'x', 1, 1);
tween(label, 'alpha', 1, 1);
tween(label, 'width', 1, 1, { from: 0 });
tween(label, 'size', { x: 1 }, 1);
tween(label, 'size.y', 1, 1);
tween(button, 'x', 1, 1);
tween(button, 'depth', 1, 1);
tween(menu, 'title.x', 1, 1);
tween(menu, 'title', { x: 1, alpha: 0 }, 1);
tween_props(button, { x: 1, width: 1, depth: 1, alpha: 0 }, 1, { from: { x: 0 } });
new TweenChain(label, 'x', 0).to(1, 1);
new Timeline().add(label, 'x', 1, 1);
spring(label, 'size', 1);
shake(label, 'x', 1, 1);
punch(button, 'depth', 1, 1);
follow_path(label, ['x', 'y'], path, 1);
export const slide = <L extends Label>(any_label: L) => tween(any_label, 'x', 0, 1);

export class Toast extends Label {
  private shown = 0;

  *show(): Coroutine {
    yield* tween(this, 'x', this.shown++, 1);
    yield* tween_props(this, { x: 1, alpha: 1 }, 1);
    // @ts-expect-error Only a button has it.
    yield* tween(this, 'depth', 1, 1);
  }
}

// @ts-expect-error There is no such property.
tween(label, 'xx', 1, 1);
// @ts-expect-error There is no such channel.
tween(label, 'size.z', 1, 1);
// @ts-expect-error The target is not a number.
tween(label, 'x', 'left', 1);
// @ts-expect-error Only a button has it.
tween(label, 'depth', 1, 1);
// @ts-expect-error A menu is not a label.
tween(menu, 'x', 1, 1);
// @ts-expect-error A method that is not adapted is still a method.
tween(label, 'getX', 1, 1);
// @ts-expect-error One of the properties is unknown.
tween_props(label, { x: 1, xx: 1 }, 1);
// @ts-expect-error There is no such property.
new TweenChain(label, 'xx').build();
// @ts-expect-error There is no such property.
new Timeline().add(label, 'xx', 1, 1);
// @ts-expect-error There is no such property.
spring(label, 'xx', 1);
// @ts-expect-error There is no such property.
shake(label, 'xx', 1, 1);
// @ts-expect-error There is no such property.
punch(label, 'xx', 1, 1);
// @ts-expect-error There is no such property.
follow_path(label, ['x', 'yy'], path, 1);
