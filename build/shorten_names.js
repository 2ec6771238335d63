// Renames the internal members in dist/, which a game's minifier cannot do. It runs after `tsc`.
import { build } from 'esbuild';
import { readdirSync } from 'node:fs';

/** Members with names of more than one word that users read or write. Every other such member is internal. */
const PUBLIC = `
  alpha_range cancel_all copy_event cotween_curve cotween_interpolator direction_at ease_(in|out|linear).* end_skip is_alive
  is_constant max_dt on_complete on_error on_repeat on_step on_update point_at repeat_delay repeat_mode same_as start_value
  waits_for
`;

const options = {
  entryPoints: readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.js'))
    .sort()
    .map((path) => `dist/${path}`),
  outdir: 'dist',
  allowOverwrite: true,
  mangleProps: /^[a-z]+(_[a-z]+)+$/,
  reserveProps: new RegExp(`^(${PUBLIC.trim().split(/\s+/).join('|')})$`),
  // The tsconfig is for lib/, and these files are already compiled.
  tsconfigRaw: {},
};

// The prefix keeps a short name, such as `x`, from meeting a member of a game's own object or subclass.
const { mangleCache } = await build({ ...options, write: false, mangleCache: {} });
const names = Object.entries(mangleCache).map(([name, short]) => [name, `$${short}`]);
await build({ ...options, sourcemap: true, mangleCache: Object.fromEntries(names) });
