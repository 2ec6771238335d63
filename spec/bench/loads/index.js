import { on_step, tween_value } from './callbacks.js';
import { cold } from './cold.js';
import {
  allocations,
  bundle,
  bundle_readme,
  memory,
  memory_retarget_start,
  memory_retarget_to,
  memory_vector,
} from './footprint.js';
import { additive, curve, follow, follow_at_rest, keyframes, rounded, springs, strings } from './features.js';
import { GROWTH_LOADS } from './growth/index.js';
import { life_number, life_vector } from './lives.js';
import {
  bare_loop,
  colours,
  custom_easing,
  ecs,
  ecs_indexed,
  mixed,
  owners,
  tween_props,
  uniform,
  yoyo,
} from './numbers.js';
import { board, fade, pop, slide } from './pieces.js';
import { restore, restore_away, restore_patched } from './restore.js';
import { sleepers, sleeping_owners } from './sleepers.js';
import { chains, nested_play, nested_seek, scripts, scripts_on_frames, scripts_pixi, seek } from './steps.js';
import { timeline_build, timeline_first_play, timeline_play, timeline_scrub } from './timelines.js';
import {
  all,
  cancel,
  create,
  create_vector,
  retarget,
  retarget_start,
  retarget_to,
  stagger,
  stagger_grid,
} from './turnover.js';
import { pixi, three, typed_array, vectors } from './vectors.js';

export const MAIN_LOADS = [uniform, mixed, vectors, chains, scripts, life_number, life_vector, create];

export const LOADS = [
  board,
  slide,
  pop,
  fade,
  ...MAIN_LOADS,
  cold,
  memory,
  memory_vector,
  memory_retarget_start,
  memory_retarget_to,
  yoyo,
  on_step,
  custom_easing,
  owners,
  sleeping_owners,
  sleepers,
  tween_props,
  tween_value,
  colours,
  pixi,
  three,
  scripts_pixi,
  scripts_on_frames,
  create_vector,
  retarget,
  retarget_start,
  retarget_to,
  cancel,
  all,
  stagger,
  stagger_grid,
  keyframes,
  curve,
  additive,
  follow,
  follow_at_rest,
  springs,
  strings,
  rounded,
  typed_array,
  ecs,
  ecs_indexed,
  seek,
  nested_seek,
  nested_play,
  timeline_build,
  timeline_first_play,
  timeline_play,
  timeline_scrub,
  restore,
  restore_patched,
  restore_away,
  bare_loop,
  bundle,
  bundle_readme,
  ...allocations,
  ...GROWTH_LOADS,
];

export const load_named = (name) => LOADS.find((load) => load.name === name);

/** The file in drivers/ that plays a load on an engine. */
export const driver_name = (load, engine) => load.drivers[engine] ?? engine;
