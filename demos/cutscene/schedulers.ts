import { Scheduler } from 'cotween';

/** The one that the page ticks. */
export const root = new Scheduler();

/** The story and its scenery. Pause, Speed and the inspector act on this one. */
export const scheduler = root.child();

/** Menus and buttons, which move while the story is paused or slowed. */
export const overlay = root.child();
