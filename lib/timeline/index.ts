export type { PlayOptions } from './options.js';
export type { TimelinePosition } from './positions.js';
export { Timeline, type EntryOptions } from './timeline.js';
export { Track } from './track.js';
export { TrackSequence } from './track_sequence.js';
