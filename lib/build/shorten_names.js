// Renames the internal members in dist/, which a game's minifier cannot do. It runs after `tsc`.
import { build } from 'esbuild';
import { readdirSync } from 'node:fs';

/** Members with names of more than one word that users read or write, or that errors look for. All others are internal. */
const PUBLIC = `
  alpha_range cancel_all copy_event cotween_curve cotween_interpolator direction_at ease_(in|out|linear).* end_skip is_alive
  is_constant max_dt on_complete on_error on_repeat on_step on_update point_at repeat_delay repeat_mode same_as start_value
  waits_for
`;

/** Internal members with names of one word. No name that is read from a game's object, or stored in a save, may be here. */
const INTERNAL = `
  above activate adapter adders adding advance anchor animation answered assigns attach attempt blockers claim claims
  clock columns control cursor deletions descendants earliest ends epoch epochs extras family fiber figures finish flags
  follows gaps halt heap held holding holds hooks horizon inherit inherits instants interrupt launch layout leaving
  links mixer mortal mount moves names needed notice orders origin outcome outputs overlays owned pending phase planned
  pollers precedes previous reaching recorder repeats resumes runtime sampler samplers schedule scope scopes settings
  settle settled sheet shown silence sites skips sleep slope spare spend stage stamp starts stateful terms timebase
  timer timers turns unchecked unlist unlisted unmount unwind variants waiter waiting watchers where writer written
`;

const any_of = (names) => new RegExp(`^(${names.trim().split(/\s+/).join('|')})$`);

const options = {
  entryPoints: readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.js'))
    .sort()
    .map((path) => `dist/${path}`),
  outdir: 'dist',
  allowOverwrite: true,
  mangleProps: any_of(`[a-z]+(_[a-z]+)+ ${INTERNAL}`),
  reserveProps: any_of(PUBLIC),
  // The tsconfig is for lib/, and these files are already compiled.
  tsconfigRaw: {},
};

// The prefix keeps a short name, such as `x`, from meeting a member of a game's own object or subclass.
const { mangleCache } = await build({ ...options, write: false, mangleCache: {} });
const names = Object.entries(mangleCache).map(([name, short]) => [name, `$${short}`]);
await build({ ...options, sourcemap: true, mangleCache: Object.fromEntries(names) });
