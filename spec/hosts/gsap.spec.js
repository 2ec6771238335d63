import { Timeline } from 'cotween';
import fc from 'fast-check';
import { gsap } from 'gsap/gsap-core.js';
import { afterAll, expect, it } from 'vitest';
import { add_call_or_label, spell, twentieths } from './support/timeline_programs.js';

afterAll(() => gsap.ticker.sleep());

const KEYS = ['a', 'b', 'c', 'd', 'e', 'f'];
const EASINGS = { linear: 'none', 'quad.out': 'power1.out', 'cubic.inOut': 'power2.inOut', 'quart.in': 'power3.in' };

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const position = fc.record({
  base: fc.constantFrom('end', 'seconds', '<', '>', 'label'),
  offset: optional(twentieths(-1, 1)),
  is_short: fc.boolean(),
  pick: fc.nat(40),
});
const node_of = (kind, fields) => fc.record({ kind: fc.constant(kind), at: position, ...fields });
const tween = node_of('tween', {
  to: fc.integer({ min: -100, max: 100 }),
  duration: twentieths(0.05, 1.5),
  easing: fc.constantFrom(...Object.keys(EASINGS)),
  delay: optional(twentieths(0, 0.5)),
  repeat: fc.constantFrom(1, 1, 2, 3),
  rewinds: fc.boolean(),
  repeat_delay: optional(twentieths(0, 0.5)),
  relative: fc.boolean(),
  pick: fc.nat(KEYS.length),
});

function nodes(depth) {
  const kinds = [tween, tween, tween, node_of('label'), node_of('call')];
  if (depth)
    kinds.push(...Array(2).fill(node_of('timeline', { children: nodes(depth - 1), is_filled_late: fc.boolean() })));
  return fc.array(fc.oneof(...kinds), { minLength: 1, maxLength: 6 });
}

/** Builds the same in both libraries. The tweens move `stage.keys` in turn. */
function fill(list, ours, theirs, stage) {
  for (const node of list) {
    const [at, time] = spell(node.at, theirs);
    if (node.kind === 'tween') {
      const { to, duration, easing, delay = 0, repeat, rewinds, repeat_delay = 0, relative } = node;
      const key = stage.keys[stage.tweens.length] ?? KEYS[0];
      const repeat_mode = rewinds ? 'rewind' : 'restart';
      ours.add(stage.ours, key, to, duration, { at, easing, delay, repeat, repeat_mode, repeat_delay, relative });
      const timing = { duration, delay, repeat: repeat - 1, yoyo: rewinds, repeatDelay: repeat_delay };
      const target = relative ? `${to < 0 ? '-' : '+'}=${Math.abs(to)}` : to;
      theirs.to(stage.theirs, { [key]: target, ease: EASINGS[easing], lazy: false, ...timing }, at);
      stage.tweens.push([theirs.recent(), node.pick]);
    } else if (node.kind === 'timeline') {
      const [our_child, their_child] = [new Timeline(), gsap.timeline()];
      if (!node.is_filled_late) fill(node.children, our_child, their_child, stage);
      ours.add(our_child, { at });
      theirs.add(their_child, at);
      if (node.is_filled_late) fill(node.children, our_child, their_child, stage);
    } else add_call_or_label(node, at, time, ours, theirs);
  }
}

function build(list, keys) {
  const values = () => Object.fromEntries([...KEYS, ...keys].map((key, index) => [key, index]));
  const stage = { ours: values(), theirs: values(), keys, tweens: [] };
  const [ours, theirs] = [new Timeline(), gsap.timeline({ paused: true })];
  fill(list, ours, theirs, stage);
  return { ours, theirs, stage };
}

const start_of = (child, root) => (child === root ? 0 : child.startTime() + start_of(child.parent, root));

/**
 * GSAP writes a timeline child by child, and lets overlapping tweens both write. So its values depend on the seeks before,
 * unless the tweens of each property are apart in time, and in that order in its tree. This picks properties to suit.
 */
function free_keys(list) {
  const { theirs, stage } = build(list, []);
  const tree = theirs.getChildren(true, true, false);
  const precedes = (one, other) => one.end < other.start + 1e-6 && one.order < other.order;
  const taken = [];
  for (const [each, pick] of stage.tweens) {
    const start = start_of(each, theirs);
    const span = { start, end: start + each.totalDuration(), order: tree.indexOf(each) };
    const is_free = (key) =>
      taken.every((other) => other.key !== key || precedes(other, span) || precedes(span, other));
    taken.push({ ...span, key: [...KEYS.slice(pick), ...KEYS].find(is_free) ?? `spare${taken.length}` });
  }
  theirs.kill();
  return taken.map(({ key }) => key);
}

it('nested timelines with relative positions have the values that they have in GSAP, sought in any order', () => {
  const shares = fc.array(fc.nat(1000), { minLength: 8, maxLength: 20 });
  const property = fc.property(nodes(2), shares, (list, places) => {
    const { ours, theirs, stage } = build(list, free_keys(list));
    expect(ours.length).toBeCloseTo(theirs.duration(), 6);
    // GSAP reads a start value when the playhead first reaches its tween, so it is taken through them all in order.
    for (let time = 0.0125; time < ours.length + 0.025; time += 0.025) theirs.seek(time);
    for (const place of places) {
      const time = (ours.length * place) / 1000;
      ours.seek(time);
      theirs.seek(time);
      for (const key in stage.ours) expect(stage.ours[key], `${key} at ${time}`).toBeCloseTo(stage.theirs[key], 2);
    }
    theirs.kill();
  });
  fc.assert(property, { seed: 14, numRuns: 500 });
}, 60_000);
