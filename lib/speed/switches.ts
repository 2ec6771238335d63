/**
 * This folder has all the value code that is there only for speed. With either of these off, every result is the same.
 * `npm run test:general` runs the behaviour tests on a copy of the build with both off.
 */

export const USES_ROWS: boolean = true;
export const USES_PLAIN_TWEENS: boolean = true;
