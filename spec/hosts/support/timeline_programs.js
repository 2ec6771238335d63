/** Random nested timelines, built alike in cotween and in GSAP. */
import { Timeline } from 'cotween';
import fc from 'fast-check';
import { gsap } from 'gsap/gsap-core.js';

const KEYS = ['a', 'b', 'c'];
const EASINGS = { linear: 'none', 'quad.out': 'power1.out', 'cubic.inOut': 'power2.inOut', 'back.in': 'back.in' };
/** GSAP has no infinite length. It takes any above this for one. */
const ENDLESS = 1e8;
const SLACK = 1e-6;

export const twentieths = (min, max) => fc.integer({ min: min * 20, max: max * 20 }).map((count) => count / 20);
const sometimes = (arbitrary, otherwise) => fc.oneof(fc.constant(otherwise), arbitrary);

const position = fc.record({
  base: fc.constantFrom('end', 'end', '>', '>', '<', 'label', 'seconds'),
  offset: sometimes(twentieths(-1, 1), undefined),
  is_short: fc.boolean(),
  pick: fc.nat(40),
});
const cycles = {
  repeat: fc.constantFrom(1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, Infinity),
  repeat_mode: fc.constantFrom('restart', 'rewind'),
  repeat_delay: sometimes(twentieths(0, 0.5), 0),
};
// These divide a twentieth into a short decimal, which GSAP's rounding of times leaves alone.
const speed = fc.constantFrom(1, 1, 0.5, 1.25, 2);
const node_of = (kind, fields) => fc.record({ kind: fc.constant(kind), at: position, ...fields });
const tween = node_of('tween', {
  to: fc.integer({ min: -100, max: 100 }),
  duration: twentieths(0.05, 1),
  easing: fc.constantFrom(...Object.keys(EASINGS)),
  delay: sometimes(twentieths(0, 0.5), 0),
  relative: fc.boolean(),
  key: fc.constantFrom('a', ...KEYS),
  cycles: sometimes(fc.record(cycles), { repeat: 1, repeat_mode: 'restart', repeat_delay: 0 }),
});

function nodes(depth) {
  const kinds = [tween, tween, tween, tween, node_of('label'), node_of('call')];
  if (depth) {
    const child = node_of('timeline', { children: nodes(depth - 1), cycles: fc.record(cycles), speed });
    kinds.push(child, child, child);
  }
  return fc.array(fc.oneof(...kinds), { minLength: 1, maxLength: 5 });
}

/** A timeline with up to three levels of children, and the way to play it. */
export const timeline_programs = fc.record({ children: nodes(3), cycles: fc.record(cycles), speed });

export const is_endless = (seconds) => seconds >= ENDLESS;

const gsap_cycles = ({ repeat, repeat_mode, repeat_delay }) => ({
  repeat: repeat === Infinity ? -1 : repeat - 1,
  yoyo: repeat_mode === 'rewind',
  repeatDelay: repeat_delay,
});

/** The cycles that a timeline may have. As the page says, an endless one cannot repeat, nor an instant one for ever. */
export function cycles_for(theirs, wanted) {
  const length = theirs.duration();
  const is_stuck = wanted.repeat === Infinity && !(length + wanted.repeat_delay);
  return is_endless(length) || is_stuck ? { ...wanted, repeat: 1 } : wanted;
}

/** The text of a position, and its time in GSAP. One that the page says is refused gives way to seconds. */
export function spell({ base, offset, is_short, pick }, theirs) {
  const [labels, recent] = [Object.keys(theirs.labels), theirs.recent()];
  const label = base === 'label' ? labels[pick % labels.length] : undefined;
  const marks = { '<': recent?.startTime() ?? 0, '>': recent?.endTime(recent.repeat() >= 0) ?? 0 };
  const [name, time] =
    base in marks ? [base, marks[base]] : label ? [label, theirs.labels[label]] : ['', theirs.duration()];
  if (base === 'seconds' || is_endless(time)) return [pick / 20, pick / 20];
  // Before 0, GSAP moves everything else along, and cotween refuses.
  if (offset === undefined || time + offset < 0) return [name || undefined, time];
  const text = is_short && base in marks ? offset : `${offset < 0 ? '-' : '+'}=${Math.abs(offset)}`;
  return [name + text, time + offset];
}

export function add_call_or_label({ kind }, at, time, ours, theirs) {
  if (kind === 'call') {
    ours.call(() => {}, at);
    theirs.call(() => {}, [], at);
  } else if (time <= theirs.duration()) {
    // A label past the end makes only our timeline longer.
    const name = `label${Object.keys(theirs.labels).length}`;
    ours.label(name, at);
    theirs.addLabel(name, at);
  }
}

function fill(list, stage) {
  const [ours, theirs] = [new Timeline(), gsap.timeline({ paused: true })];
  for (const node of list) {
    const [at, time] = spell(node.at, theirs);
    if (node.kind === 'tween') {
      const { to, duration, easing, delay, relative } = node;
      const key = stage.keys[stage.tweens.length] ?? node.key;
      ours.to(stage.ours, { [key]: to }, duration, { at, easing, delay, relative, ...node.cycles });
      const target = relative ? `${to < 0 ? '-' : '+'}=${Math.abs(to)}` : to;
      const vars = { duration, delay, ease: EASINGS[easing], lazy: false, ...gsap_cycles(node.cycles) };
      theirs.to(stage.theirs, { [key]: target, ...vars }, at);
      stage.tweens.push({ tween: theirs.recent(), key });
    } else if (node.kind === 'timeline') {
      const child = fill(node.children, stage);
      const cycles = cycles_for(child.theirs, node.cycles);
      ours.add(child.ours, { at, speed: node.speed, ...cycles });
      theirs.add(set_cycles(child.theirs, cycles, node.speed).paused(false), at);
    } else add_call_or_label(node, at, time, ours, theirs);
  }
  return { ours, theirs };
}

export function set_cycles(theirs, cycles, speed) {
  const { repeat, yoyo, repeatDelay } = gsap_cycles(cycles);
  return theirs.repeat(repeat).yoyo(yoyo).repeatDelay(repeatDelay).timeScale(speed);
}

/** Both timelines, and the objects that they move. The tweens move `keys` in turn. */
function build_with({ children }, keys) {
  const values = () => Object.fromEntries([...KEYS, ...keys].map((key, index) => [key, index]));
  const stage = { ours: values(), theirs: values(), keys, tweens: [] };
  return { ...fill(children, stage), stage };
}

/** For each timeline that a tween is in, the child that holds it and the time that it takes up there. */
function spans_of(tween, root) {
  const spans = new Map();
  let [start, end] = [0, tween.totalDuration()];
  for (let child = tween; child !== root; child = child.parent) {
    if (child.repeat()) end = child.totalDuration();
    [start, end] = [start, end].map((time) => child.startTime() + time / child.timeScale());
    spans.set(child.parent, { start, end, order: child.parent.getChildren(false).indexOf(child) });
  }
  return spans;
}

/** Whether one tween is over before another begins, and comes before it in GSAP's tree too. */
function precedes(one, other) {
  const shared = [...one.keys()].find((timeline) => other.has(timeline));
  const [first, second] = [one.get(shared), other.get(shared)];
  return first.end < second.start + SLACK && first.order < second.order;
}

/** A property for each tween: the one that it asks for, unless the page says that the two would then differ. */
function keys_for(program) {
  const { theirs, stage } = build_with(program, []);
  const taken = [];
  for (const { tween, key: wanted } of stage.tweens) {
    const spans = spans_of(tween, theirs);
    const is_free = (key) =>
      taken.every((other) => other.key !== key || precedes(other.spans, spans) || precedes(spans, other.spans));
    taken.push({ spans, key: [wanted, ...KEYS].find(is_free) ?? `spare${taken.length}` });
  }
  theirs.kill();
  return taken.map(({ key }) => key);
}

export const build = (program) => build_with(program, keys_for(program));

/** Whether one of GSAP's timelines has a call at 0, at any depth. */
export const opens_with_call = (theirs) =>
  theirs
    .getChildren(false)
    .some(
      (child) =>
        !child.startTime() && (child instanceof gsap.core.Timeline ? opens_with_call(child) : !child.duration()),
    );
