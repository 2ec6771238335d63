// `Timer` was an addon then.
export * from 'three-0.160';
export { Timer } from 'three-0.160/addons/misc/Timer.js';
