export type { StoredTween, TweenComponent } from './component.js';
export { parse_tween, serialise_tween } from './format.js';
export { TweenSystem, type TweenSystemOptions } from './system.js';
