export { ask } from './ask.js';
export type { Save } from './format.js';
export { mark } from './mark.js';
export { remember } from './remember.js';
export { record, type RecordOptions } from './record.js';
export type { Answer, Mark, Scene } from './types.js';
