import { Window } from 'happy-dom';
import { Profiler, StrictMode, act, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { afterAll, afterEach, beforeEach, expect, it, vi } from 'vitest';
import { import_example } from '../docs/sandbox.js';

const window = new Window();
Object.assign(globalThis, { window, IS_REACT_ACT_ENVIRONMENT: true });
afterAll(() => window.happyDOM.close());

const { Fade, scheduler } = await import_example('docs/patterns.md', 'react');

// Both React and the scheduler report there.
const errors = vi.spyOn(console, 'error');
const onRender = vi.fn();
let container, root;

beforeEach(() => {
  container = window.document.createElement('div');
  root = createRoot(container);
});

afterEach(() => {
  void act(() => root.unmount());
  expect(errors).not.toHaveBeenCalled();
});

function render(open, text = 'Saved') {
  const fade = createElement(Profiler, { id: 'fade', onRender }, createElement(Fade, { open }, text));
  void act(() => root.render(createElement(StrictMode, null, fade)));
}

/** The opacity after a tick, or null if nothing is mounted. */
function opacity_after(seconds) {
  void act(() => scheduler.tick(seconds));
  return container.firstChild && Number(container.firstChild.style.opacity);
}

it('mounts, fades in, fades out, and only then unmounts', () => {
  render(false);
  expect(opacity_after(1)).toBe(null);
  render(true);
  expect([0, 0.125, 0.125].map(opacity_after)).toEqual([0, 0.5, 1]);
  render(false);
  expect([0, 0.125, 0.125].map(opacity_after)).toEqual([1, 0.5, null]);
  render(true);
  expect([0, 0.125].map(opacity_after)).toEqual([0, 0.5]);
});

it('turns round where it is when it is reopened, and stays mounted', () => {
  render(true);
  opacity_after(1);
  render(false);
  opacity_after(0.125);
  render(true);
  expect([0, 0.0625, 1].map(opacity_after)).toEqual([0.5, 0.75, 1]);
});

it('unmounts when it is closed before its first frame', () => {
  render(true);
  render(false);
  expect(opacity_after(0)).toBe(null);
});

it('is not rendered by a frame, nor disturbed by a render', () => {
  render(true);
  onRender.mockClear();
  opacity_after(0.125);
  expect(onRender).not.toHaveBeenCalled();
  render(true, 'Saved again');
  expect([container.textContent, ...[0, 0.0625].map(opacity_after)]).toEqual(['Saved again', 0.5, 0.75]);
});

it('runs one task in strict mode, and none once it is removed', () => {
  render(true);
  expect(scheduler.size).toBe(1);
  void act(() => root.render(null));
  expect(scheduler.size).toBe(0);
});
