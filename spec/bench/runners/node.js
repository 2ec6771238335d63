import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { TimeLimitError } from '../../runtimes/launch/time_limit.js';

const CASE_PATH = fileURLToPath(new URL('../case.js', import.meta.url));

/** Runs each case in a process of its own. `run` resolves to the cost. */
export async function open_runner() {
  return {
    name: 'node',
    title: `Node ${process.versions.node}`,
    async run(load, engine, { size, seed, effort }, limit_seconds) {
      const args = [CASE_PATH, engine, load.name, size, '--seed', seed, '--effort', effort].map(String);
      try {
        const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { timeout: limit_seconds * 1000 });
        process.stderr.write(stderr);
        const cost = Number.parseFloat(stdout);
        if (!Number.isFinite(cost)) throw new Error(`Expected a figure, but the case printed: ${stdout}`);
        return cost;
      } catch (error) {
        throw error.killed ? new TimeLimitError(limit_seconds) : error;
      }
    },
    close() {},
  };
}
