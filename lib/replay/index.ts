export { ask, type AskOptions } from './ask.js';
export type { Save } from './format.js';
export { mark, type MarkOptions } from './mark.js';
export { remember } from './remember.js';
export { record, type RecordOptions } from './record.js';
export type { Answer, Fit, Mark, Scene } from './types.js';
