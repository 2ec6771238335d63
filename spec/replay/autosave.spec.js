import { mark } from 'cotween/replay';
import { expect, test } from 'vitest';
import { flush_promises } from '../support/scripts.js';
import { Novel, READ, SKIP, choice } from './novel.js';

const marked = (name) => () => mark(name);
const steps = [marked('start'), 1, marked('a'), 1, marked('b'), 'A', 1, marked('c'), choice('toll', ['pay'])];

function start(options) {
  const saves = [];
  return { saves, novel: new Novel(steps, { autosave: (save) => saves.push(save), ...options }) };
}

test('there is one autosave after each tick or skip that passed a mark', () => {
  const { novel, saves } = start();
  novel.play(0.25, 0.25, 2, 0.5, SKIP);
  expect(saves.map(({ time }) => time)).toEqual([0.25, 2.5, 4]);
  expect(new Novel(steps, { from: saves[2] }).state).toEqual(['exact', 'toll']);
});

test('there is none in a load, a seek, a reload or a rollback', () => {
  const { novel, saves } = start({ from: new Novel(steps).play(2, READ, 2).scene.save() });
  const { scene } = novel;
  scene.back();
  scene.forward();
  scene.reload(novel.script([1, ...steps]));
  scene.seek(0);
  scene.seek('c');
  novel.play(0.1);
  expect(saves).toEqual([]);
});

test('there is none of a scene that was cancelled first', () => {
  const { novel, saves } = start();
  novel.scene.task.cancel();
  expect([novel.play(1).errors, saves]).toEqual([[], []]);
});

test('its error goes to on_error, and the scene plays on', () => {
  const { novel } = start({
    autosave() {
      throw new Error('the disk is full');
    },
  });
  expect([novel.play(3).errors, novel.line]).toEqual([['the disk is full'], 'A']);
  expect(() => start({ autosave: true })).toThrow('record: autosave must be a function');
});

test('a promise of its that rejects goes to on_error too', async () => {
  const { novel } = start({ autosave: () => Promise.reject(new Error('the cloud is away')) });
  novel.play(3);
  await flush_promises();
  expect(novel.errors).toEqual(['the cloud is away']);
});
