import { execFile, spawnSync } from 'node:child_process';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { find_program } from './find.js';
import { call_source, read_outcome } from './outcome.js';
import { TimeLimitError } from './time_limit.js';

/** The shell cannot tell its version, so this asks Debian's package manager, if there is one. */
function version() {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f=${Version}\n', 'libjavascriptcoregtk*-bin']);
  return /\d+(\.\d+)+/.exec(stdout)?.[0];
}

/** It quits at once, because a timer left by a library would keep the shell alive. */
const start_source = (input) => `import './globals.js';
print(await ${call_source(input)});
quit();`;

/** JavaScriptCore's shell. Each call is a process. */
export function open() {
  const program = find_program(['jsc'], 'libjavascriptcoregtk-4.0-bin');
  const release = version();

  return {
    title: release ? `JavaScriptCore of WebKitGTK ${release}` : 'JavaScriptCore',
    async call(files, input, limit_seconds) {
      const cwd = await mkdtemp(join(tmpdir(), 'cotween-jsc-'));
      try {
        await copyFile(new URL('jsc_globals.js', import.meta.url), join(cwd, 'globals.js'));
        for (const [name, text] of [...files, ['start.js', start_source(input)]])
          await writeFile(join(cwd, name), text);
        const options = { cwd, timeout: limit_seconds * 1000 };
        const { stdout, stderr } = await promisify(execFile)(program, ['-m', 'start.js'], options);
        process.stderr.write(stderr);
        return read_outcome(stdout);
      } catch (error) {
        throw error.killed ? new TimeLimitError(limit_seconds) : error;
      } finally {
        await rm(cwd, { recursive: true });
      }
    },
    close() {},
  };
}
