import { Scheduler } from 'cotween';

/** The clock of menus and buttons, which move while the world is paused or slowed. */
export const overlay = new Scheduler();
