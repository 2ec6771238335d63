import { Scheduler, Timeline, tween } from '../../../../dist/index.js';
import { FRAME } from '../../clock.js';
import { repeat } from '../cast.js';

const make_nodes = (size) => repeat(size, () => ({ x: 0 }));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const total_x = (nodes) => () => sum(nodes.map(({ x }) => x));

/** Moves each node to 1 in a frame of its own. */
const one_by_one = (nodes) => nodes.reduce((timeline, node) => timeline.add(node, 'x', 1, FRAME), new Timeline());

function play_out(timeline) {
  const scheduler = new Scheduler();
  scheduler.start(timeline.play());
  while (scheduler.size > 0) scheduler.tick(FRAME);
}

export function speeds(size) {
  const [node, timeline] = [{ x: 0 }, new Timeline()];
  const work = () => repeat(size, (index) => timeline.add(node, 'x', index + 1, { speed: 2 }));
  return { work, read: () => timeline.length, expected: size / 2 };
}

export function add_playing(size) {
  const [nodes, scheduler] = [make_nodes(size), new Scheduler()];
  const timeline = new Timeline().label('lead', FRAME);
  scheduler.start(timeline.play());
  function work() {
    for (const node of nodes) {
      timeline.add(node, 'x', 1, FRAME);
      scheduler.tick(FRAME);
    }
    scheduler.tick(FRAME);
  }
  return { work, read: total_x(nodes), expected: size };
}

function with_calls(size, play) {
  const timeline = new Timeline();
  let seen = 0;
  for (const node of make_nodes(size)) timeline.add(node, 'x', 1, FRAME).call(() => (seen += node.x));
  return { work: () => play(timeline), read: () => seen, expected: size };
}

export const calls = (size) => with_calls(size, play_out);

export const calls_skip = (size) => with_calls(size, (timeline) => new Scheduler().start(timeline.play()).skip());

function only_calls(size, time_of) {
  let made = 0;
  function work() {
    const timeline = new Timeline();
    repeat(size, (index) => timeline.call(() => made++, time_of(index)));
    play_out(timeline);
  }
  return { work, read: () => made, expected: size };
}

export const calls_back = (size) => only_calls(size, (index) => (size - index) * FRAME);

export const calls_same = (size) => only_calls(size, () => 1);

export function takeover(size) {
  const [nodes, scheduler] = [make_nodes(size), new Scheduler()];
  scheduler.start(one_by_one(nodes).play());
  function* take_each() {
    for (const node of nodes.toReversed()) yield* tween(node, 'x', 2, FRAME / 2);
  }
  function work() {
    scheduler.start(take_each);
    while (scheduler.size > 0) scheduler.tick(FRAME);
  }
  return { work, read: total_x(nodes), expected: 2 * size };
}

export function indices(size) {
  const chart = { bars: repeat(size, () => 0) };
  function work() {
    const timeline = new Timeline();
    repeat(size, (index) => timeline.add(chart, `bars.${index}`, 1, FRAME));
    play_out(timeline.seek(timeline.length).seek(0));
  }
  return { work, read: () => sum(chart.bars), expected: size };
}

export function nesting(size) {
  const nodes = make_nodes(size);
  function work() {
    const parent = new Timeline();
    for (const node of nodes) parent.add(one_by_one([node]), { at: '>' });
    play_out(parent);
  }
  return { work, read: total_x(nodes), expected: size };
}

export function amounts(size) {
  const node = { x: 0 };
  function work() {
    const timeline = new Timeline();
    repeat(size, (index) => timeline.add(node, 'x', 1, 3 * FRAME, { at: index * FRAME, additive: true }));
    play_out(timeline);
  }
  return { work, read: () => node.x, expected: size };
}
