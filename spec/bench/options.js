import { parseArgs } from 'node:util';
import { ENGINE_TITLES } from './engines.js';
import { load_named, LOADS } from './loads/index.js';
import { RUNTIMES } from './runtimes.js';

/** Ends the process over a mistake on the command line. */
export function refuse(message) {
  console.error(message);
  process.exit(2);
}

function one_of(kind, name, names) {
  return names.includes(name) ? name : refuse(`Unknown ${kind} "${name}". Choose from: ${names.join(', ')}`);
}

function whole_number(kind, text) {
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`The ${kind} must be a whole number above 0, not "${text}"`);
}

const LOAD_NAMES = LOADS.map(({ name }) => name);

export const parse_load = (name) => load_named(one_of('load', name, LOAD_NAMES));
export const parse_engine = (name) => one_of('engine', name, Object.keys(ENGINE_TITLES));
export const parse_runtime = (name) => one_of('runtime', name, RUNTIMES);
export const parse_size = (text) => whole_number('size', text);

/** Reads the command line: `--seed`, `--effort` and `--help`, and whatever `config` adds for `parseArgs`. */
export function read_arguments(usage, config) {
  const options = {
    seed: { type: 'string', default: '1' },
    effort: { type: 'string', default: '1' },
    help: { type: 'boolean' },
    ...config.options,
  };
  let parsed;
  try {
    parsed = parseArgs({ ...config, options });
  } catch (error) {
    refuse(`${error.message}\n\n${usage}`);
  }
  const { values, positionals } = parsed;
  if (values.help) {
    console.log(`${usage}\n\nLoads: ${LOAD_NAMES.join(', ')}\nEngines: ${Object.keys(ENGINE_TITLES).join(', ')}`);
    process.exit(0);
  }
  return {
    ...values,
    positionals,
    seed: whole_number('seed', values.seed),
    effort: whole_number('effort', values.effort),
  };
}
