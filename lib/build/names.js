// Which members of the built package get short names.

/** Members with names of more than one word that users read or write, or that errors look for. All others are internal. */
const PUBLIC = `
  alpha_range can_back can_forward cancel_all copy_event cotween_curve cotween_interpolator direction_at ease_(in|out|linear).* end_skip is_alive
  is_constant max_dt on_complete on_error on_repeat on_step on_update point_at repeat_delay repeat_mode same_as start_value
  waits_for
`;

/** Internal members with names of one word. No name that is read from a game's object, or stored in a save, may be here. */
const INTERNAL = `
  above access activate active adapter adders adding advance aim anchor animate animation animations answered arrived
  assigns attach attempt awaited base begin blend blockers branch changed check claim claims classes cleared clock
  columns configure contenders control covers created cursor cycle deletions depth descendants describe detached
  direction discard distance drive earlier earliest effect ends enlist enter epoch extras fail family fiber figures
  file finish first flags follow follows forbids forget frame free gaps gather halt heap held hides hold holding holds
  hooks horizon host indices info inherit inherits instants interrupt items keep keeps last late launch layout layouts
  leave leaving lift links list local look lose lost main meet mix mixed mixer more mortal mount moves moving named
  names needed needs newest notice now obj object occupy offer offered options orders origin outcome output outputs over
  overlays overrules own owned pace parent pending phase pick plan planned poll pollers postpone precedes predicate
  previous proceed prop rate reach reached reaching read recorder recycle remount removed repeats report request restart
  resting restore resumes retime root row rows rules runtime sample sampler samplers schedule scope scopes script search
  sequel settings settle settled sheet sheets shown silence since sites skips sleep slope slot slots spare spend stage
  stamp started starts stateful steps sum sums table targets terms through timebase timer timers times total trail turns
  unchecked uncover unlist unlisted unmount unwatch unwind upcoming vacate variants waiting wake watch watched watchers
  weight where writer written
`;

const any_of = (names) => new RegExp(`^(${names.trim().split(/\s+/).join('|')})$`);

export const SHORTENED = any_of(`[a-z]+(_[a-z]+)+ ${INTERNAL}`);
export const KEPT = any_of(PUBLIC);
