/** The stored form of a scene, and the checks on it. */
import { refuse, show } from '../errors.js';
import { is_control, is_ending, type Entry, type Recording } from './journal.js';
import { MOST_CHARACTERS, copy_json, is_plain_object, refuse_size } from './json.js';
import { list_in } from './points.js';

/** What `scene.save()` returns: plain JSON data, for the `from` option of `record`. */
export interface Save {
  /** The version of this format, which is 2. */
  format: number;
  /** The `version` that was given to `record`. */
  version: number | string;
  /** The scene's time. */
  time: number;
  /** How many events were due, and had not run. It is 0 only if the scene had ended, and is otherwise left out for none. */
  due?: number;
  journal: Entry[];
}

const FORMAT = 2;

type Rule = readonly [wanted: string, test: (value: unknown) => boolean];

const is_count = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const optional = ([wanted, test]: Rule): Rule => [wanted, (value) => value === undefined || test(value)];

export const is_version = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);

const ANY: Rule = ['any value', () => true];
const TEXT: Rule = ['a string', (value) => typeof value === 'string'];
const COUNT: Rule = ['a whole number, 0 or more', is_count];
const AMOUNT: Rule = ['a number, 0 or more', (value) => typeof value === 'number' && value >= 0];
const FORK: Rule = ['a list of indexes', (value) => Array.isArray(value) && value.length > 0 && value.every(is_count)];
const ERROR: Rule = [
  'a name and a message',
  (value) => is_plain_object(value) && typeof value.name === 'string' && typeof value.message === 'string',
];

const SAVE = {
  format: ANY,
  version: ['a number or a string', is_version] as Rule,
  time: AMOUNT,
  due: optional(COUNT),
  journal: ['an array', Array.isArray] as Rule,
};
const NAMED = { kind: ANY, time: AMOUNT, id: TEXT };
const OUTCOME = { value: ANY, error: optional(ERROR) };
const OF_AN_ASK = { ...NAMED, occurrence: COUNT, after: optional(AMOUNT) };
const CONTROL = { kind: ANY, time: AMOUNT, due: optional(COUNT) };
const OF_A_FORK = { ...CONTROL, fork: FORK };

type Kinds = Record<string, Record<string, Rule>>;

const FORMAT_1 = {
  ask: NAMED,
  answer: { ...OF_AN_ASK, ...OUTCOME },
  outside: OF_AN_ASK,
  unskippable: OF_AN_ASK,
  remember: { ...NAMED, ...OUTCOME },
  skip: { ...CONTROL, fork: optional(FORK), amount: optional(AMOUNT) },
  end_skip: CONTROL,
  pause: OF_A_FORK,
  resume: OF_A_FORK,
  speed: { ...OF_A_FORK, amount: AMOUNT },
  cancel: OF_A_FORK,
};
const ENDING = { ...OF_AN_ASK, alone: optional(['true', (value) => value === true]) };
const FORMAT_2 = { ...FORMAT_1, answer: { ...ENDING, ...OUTCOME }, drop: ENDING, mark: NAMED };

function damaged(problem: string): never {
  refuse('record', `the save is damaged: ${problem}`);
}

/** Copies a save, and refuses one that is past the limit. */
function copy_save(save: unknown, where: string): unknown {
  const copy = copy_json(save, where, 'the save');
  if (JSON.stringify(copy).length > MOST_CHARACTERS) refuse_size(where, 'the save');
  return copy;
}

/** It refuses to write what `read_save` would refuse to read. */
export function write_save({ time, due, journal, has_ended }: Recording, version: Save['version']): Save {
  return copy_save({ format: FORMAT, version, time, due: has_ended ? 0 : due, journal }, 'save') as Save;
}

function parse(text: string): unknown {
  if (text.length > MOST_CHARACTERS) refuse_size('record', 'the save');
  // This takes off a byte order mark too.
  const trimmed = text.trim();
  if (!trimmed) damaged('its text is empty');
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    damaged(`its text is cut short, or is not JSON (${(error as Error).message})`);
  }
}

function check_fields(
  object: Record<string, unknown>,
  rules: Record<string, Rule>,
  prefix: string,
  format: number,
): void {
  for (const [key, [wanted, test]] of Object.entries(rules)) {
    if (test(object[key])) continue;
    damaged(`${prefix}${key} ${key in object ? `must be ${wanted}, got ${show(object[key])}` : 'is missing'}`);
  }
  for (const key in object)
    if (!Object.hasOwn(rules, key)) damaged(`${prefix}${key} is not a field of format ${format}`);
}

function check_journal(journal: unknown[], end: number, format: number): void {
  const kinds: Kinds = format === 1 ? FORMAT_1 : FORMAT_2;
  /** By id, whether each occurrence has ended. */
  const asks = new Map<string, boolean[]>();
  let latest = 0;
  journal.forEach((item, index) => {
    const at = `journal[${index}]`;
    if (!is_plain_object(item)) damaged(`${at} must be an object, got ${show(item)}`);
    const { kind } = item;
    if (typeof kind !== 'string' || !Object.hasOwn(kinds, kind)) damaged(`${at}.kind is unknown: ${show(kind)}`);
    check_fields(item, kinds[kind], `${at}.`, format);
    const entry = item as unknown as Entry;
    if (entry.time < latest) damaged(`${at}.time is before that of the entry above it`);
    if (entry.time > end) damaged(`${at}.time is after the time of the save`);
    latest = entry.time;
    if (is_control(entry) || entry.kind === 'remember' || entry.kind === 'mark') return;
    const ended = list_in(asks, entry.id);
    if (!('occurrence' in entry)) ended.push(false);
    else if (ended[entry.occurrence] !== false) damaged(`${at} is for an ask ${show(entry.id)} that is not open`);
    else ended[entry.occurrence] = is_ending(entry);
  });
}

/** Checks a save, or its JSON text, and returns a copy. */
export function read_save(from: unknown, version: Save['version']): Recording {
  const given = typeof from === 'string' ? parse(from) : from;
  if (!is_plain_object(given)) damaged(`it must be the object that scene.save() returned, got ${show(given)}`);
  const { format } = given;
  if (is_count(format) && (format as number) > FORMAT) {
    refuse('record', `the save has format ${show(format)}, and this cotween reads format ${FORMAT}; update the game`);
  }
  if (format === undefined) damaged('format is missing');
  if (format !== 1 && format !== FORMAT) damaged(`format must be 1 or 2, got ${show(format)}`);
  check_fields(given, SAVE, '', format);
  if (given.version !== version) {
    refuse('record', `the save is of version ${show(given.version)}, and the scene is of version ${show(version)}`);
  }
  const { time, due, journal } = copy_save(given, 'record') as Save;
  check_journal(journal, time, format);
  return { time, due, journal, has_ended: due === 0, is_format_1: format === 1 };
}
