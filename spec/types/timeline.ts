// Checked by `npm run typecheck`; nothing here runs.
import {
  Timeline,
  Track,
  TrackSequence,
  ease_out_quad,
  lerp_colour,
  tween,
  tween_props,
  wait,
  type Coroutine,
  type PlayOptions,
  type TimelinePosition,
} from 'cotween';
import { TweenSystem, parse_tween, serialise_tween, type StoredTween, type TweenComponent } from 'cotween/ecs';
import { expectTypeOf } from 'vitest';

declare const hero: { name: string; alpha: number; position: { x: number; y: number } };

expectTypeOf(new Track(0, 1, 1, ease_out_quad).at(0.5)).toEqualTypeOf<number>();
expectTypeOf(new Track('red', 'blue', 1, { lerp: lerp_colour }).value).toEqualTypeOf<string>();
expectTypeOf(new Track({ x: 0, y: 0 }, { x: 1 }, { speed: 2 }).step(1)).toEqualTypeOf<{ x: number; y: number }>();
// @ts-expect-error The ends differ in type.
new Track(0, 'red', 1).reset();
// @ts-expect-error A track has no hooks.
new Track(0, 1, 1, { on_complete() {} }).reset();

const hop = new TrackSequence().append(new Track(0, 1, 1));
expectTypeOf(hop.append(new Track(1, 0, 1)).value).toEqualTypeOf<number>();
expectTypeOf(new TrackSequence<number>().step(1)).toEqualTypeOf<number>();
// @ts-expect-error The tracks differ in type.
hop.append(new Track([0], [1], 1));

const timeline = new Timeline()
  .add(hero, 'position', { x: 1 }, 1, 'quad.out')
  .label('arrived')
  .add(hero, 'position.y', 1, 1, { at: 'arrived', from: 0, repeat: 2 })
  .call(() => {}, 1);
expectTypeOf(timeline.seek('arrived').reverse().play()).toEqualTypeOf<Coroutine<boolean>>();
// @ts-expect-error There is no such property.
timeline.add(hero, 'position.z', 1, 1);
// @ts-expect-error A target is fixed.
timeline.add(hero, 'alpha', () => 1, 1);
timeline.add(hero, 'alpha', 1, 1, { on_step() {} });

const position: TimelinePosition = '<+=0.1';
const looping: PlayOptions = { repeat: Infinity, repeat_mode: 'rewind', repeat_delay: 1 };
const parent = new Timeline()
  .add(timeline)
  .add(timeline, { at: position })
  .add(tween(hero, 'alpha', 0, 1), { at: 2 })
  .add(tween_props(hero, { alpha: 1 }, 1))
  .add(hero, 'position', { x: 8 }, 1, { additive: true })
  .add(timeline, 'progress', 1, 2, 'quad.in');
expectTypeOf(parent.play(looping)).toEqualTypeOf<Coroutine<boolean>>();
parent.progress = hop.progress;
expectTypeOf(new Track({ x: 0, y: 0 }, { x: 1 }, 1).to).toEqualTypeOf<{ x: number; y: number }>();
// @ts-expect-error A track's ends are fixed.
new Track(0, 1, 1).from = 2;
// @ts-expect-error The position goes in an object.
parent.add(timeline, '<');
parent.add(timeline, { repeat: 2, repeat_mode: 'rewind', repeat_delay: 1, speed: 2, reversed: true, at: '<' });
parent.add(wait(1)).to(hero, { alpha: 0, position: { x: 1 } }, 1, { easing: 'back.out', at: '<', on_start() {} });
parent
  .invalidate()
  .play({ delay: 1, on_repeat: (index) => index + 1, on_complete() {} })
  .next();
// @ts-expect-error There is no such property.
parent.to(hero, { alhpa: 0 }, 1);
// @ts-expect-error There is no such easing.
parent.to(hero, { alpha: 0 }, 1, 'bak.out');
// @ts-expect-error Only a timeline repeats by the options of `add`.
parent.add(wait(1), { repeat: 2 });
// @ts-expect-error A timeline cannot go back with its easings replayed forwards.
parent.play({ repeat_mode: 'yoyo' }).next();

expectTypeOf(serialise_tween(parse_tween({}))).toEqualTypeOf<StoredTween>();
declare const numbered: TweenComponent<number>[];
const system = new TweenSystem({ tweens: () => numbered, resolve: (id) => [hero][id] });
expectTypeOf(system.finished).toEqualTypeOf<readonly TweenComponent<number>[]>();
// @ts-expect-error The stored format has only string ids.
serialise_tween(numbered[0]);
