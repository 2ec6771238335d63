// This comes first, so that a bundle has like code close together, where it compresses better.
export { tween, tween_props, tween_value } from './tween/tween.js';
export { all } from './flow/all.js';
export { cue } from './flow/cue.js';
export { fork, join } from './flow/fork.js';
export { wait_event, wait_for } from './flow/outside.js';
export { race } from './flow/race.js';
export { loop, sequence } from './flow/sequence.js';
export { skip_on } from './flow/skip_on.js';
export { skippable, unskippable } from './flow/skippable.js';
export { stagger, type StaggerOptions } from './flow/stagger.js';
export { until } from './flow/until.js';
export { wait } from './flow/wait.js';
export { follow, type FollowOptions } from './motion/follow.js';
export { follow_path, type PathOptions } from './motion/follow_path.js';
export { bezier_path, spline_path, type PathPoint } from './motion/paths.js';
export type { MotionPath } from './motion/route.js';
export { punch, shake, type ShakeOptions } from './motion/shake.js';
export { spring, type SpringOptions } from './motion/spring.js';
export type { Coroutine, Script } from './scheduler/effect.js';
export { Scheduler } from './scheduler.js';
export type { FinalState, SchedulerOptions, StartOptions, Task, TaskState } from './scheduler/task.js';
export * from './timeline/index.js';
export { RepeatMode } from './timing/cycle.js';
export type { Duration, Lerp } from './timing/options.js';
export { TweenChain } from './tween/chain.js';
export { keyframes, type Keyframe } from './tween/keyframes.js';
export { Tween, type AlphaOptions, type ColourOptions } from './tween/shorthands.js';
export type { AdaptedProperties, Target, TimingOptions, TweenOptions } from './tween/types.js';
export { adapt } from './property/adapt.js';
export type { AdaptRules, PropertyRules, ValueRules, WriteMode } from './property/rules.js';
export { is_alive } from './property/alive.js';
export { lerp_colour, lerp_oklab } from './property/colour.js';
export { lerp, lerp_angle, lerp_degrees, slerp } from './property/lerp.js';
export { lerp_round } from './property/round.js';
export { lerp_string } from './property/string.js';
// These come last, so that a bundle has the curves close to their copy in the rows, where the two compress as one.
export { cubic_bezier } from './easing/cubic_bezier.js';
export type { Easing } from './easing/curve.js';
export { curve } from './easing/drawn.js';
export { back_out, elastic_out, mirrored, reversed, smootherstep, smoothstep, steps } from './easing/makers.js';
export { easing_by_name, easing_name, type EasingName } from './easing/names.js';
export {
  EASING_FUNCTIONS,
  ease_linear,
  ease_in_sine,
  ease_out_sine,
  ease_in_out_sine,
  ease_in_quad,
  ease_out_quad,
  ease_in_out_quad,
  ease_in_cubic,
  ease_out_cubic,
  ease_in_out_cubic,
  ease_in_quart,
  ease_out_quart,
  ease_in_out_quart,
  ease_in_quint,
  ease_out_quint,
  ease_in_out_quint,
  ease_in_expo,
  ease_out_expo,
  ease_in_out_expo,
  ease_in_circ,
  ease_out_circ,
  ease_in_out_circ,
  ease_in_back,
  ease_out_back,
  ease_in_out_back,
  ease_in_elastic,
  ease_out_elastic,
  ease_in_out_elastic,
  ease_in_bounce,
  ease_out_bounce,
  ease_in_out_bounce,
} from './easing/standard.js';
export { is_monotonic, is_symmetric } from './easing/traits.js';
