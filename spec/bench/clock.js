/** Seconds in one tick of the simulated 60 Hz game loop. */
export const FRAME = 1 / 60;

export const to_milliseconds = (seconds) => seconds * 1000;
