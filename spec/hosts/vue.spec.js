import { Timeline, Tween, shake, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { reactive, ref, watchSyncEffect } from 'vue';
import { takeover_cases } from './support/cases.js';
import { expect_near, play } from './support/frames.js';

/** What a component that renders `read()` last drew. */
function drawn_by(read) {
  let drawn;
  watchSyncEffect(() => (drawn = read()));
  return () => drawn;
}

describe('an effect sees each write', () => {
  it.each([
    ['a dotted path', (state) => tween(state, 'pos.x', 8, 1), (state) => state.pos.x],
    ['a whole vector', (state) => tween(state, 'pos', { x: 8, y: 4 }, 1), (state) => state.pos.x],
    ['a whole array', (state) => tween(state, 'bars', [8, 4], 1), (state) => state.bars[0]],
    ['an index', (state) => tween(state, 'bars.1', 8, 1), (state) => state.bars[1]],
    ['a colour', (state) => Tween.colour(state, [1, 0, 0], 1), (state) => 8 * state.colour[0]],
    ['an alpha', (state) => Tween.alpha(state, 1, 1), (state) => 8 * state.colour[3]],
  ])('of %s', (_, move, read) => {
    const state = reactive({ pos: { x: 0, y: 0 }, bars: [0, 0], colour: [0, 0, 0, 0] });
    const drawn = drawn_by(() => read(state));
    play(move(state), (t) => expect_near([drawn()], [8 * t]));
  });

  it("of a ref's value", () => {
    const bars = ref([0, 0]);
    const drawn = drawn_by(() => [...bars.value]);
    play(tween(bars, 'value', [8, 4], 1), (t) => expect_near(drawn(), [8 * t, 4 * t]));
  });

  it('of a shake', () => {
    const state = reactive({ pos: { x: 0, y: 0 } });
    const drawn = drawn_by(() => state.pos.x);
    play(shake(state, 'pos', 5, 1), (t) => expect(drawn() === 0).toBe(t === 1));
  });
});

describe('a Timeline kept in a ref', () => {
  it.each([
    ['plain', (panel) => panel],
    ['reactive', reactive],
  ])('plays and seeks a %s object', (_, wrap) => {
    const panel = wrap({ x: 0 });
    const timeline = ref(new Timeline().add(panel, 'x', 8, 1));
    play(timeline.value.play(), (t) => expect_near([panel.x], [8 * t]));
    timeline.value.seek(0.25);
    expect(panel.x).toBe(2);
  });

  it('takes entries through the ref', () => {
    const panel = { pos: { x: 0, y: 0 } };
    const timeline = ref(new Timeline());
    timeline.value.add(panel, 'pos', { x: 8, y: 4 }, 1);
    play(timeline.value.play(), (t) => expect_near([panel.pos.x, panel.pos.y], [8 * t, 4 * t]));
  });
});

it('a proxy and its raw object are two objects, so neither takes over from the other', () => {
  const raw = { x: 0 };
  const tasks = play([tween(raw, 'x', 8, 1), tween(reactive(raw), 'x', -8, 1)], () => {});
  expect(tasks.map((task) => task.result)).toEqual([true, true]);
});

takeover_cases({
  make: () => reactive({ position: { x: 0, y: 0 } }),
  place_of: ({ position }) => [position.x, position.y],
});
