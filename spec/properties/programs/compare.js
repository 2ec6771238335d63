/** Values span about 100 units, unless relative tweens pile up. */
const is_close = (name, a, b) =>
  Math.abs(a - b) <= (name.startsWith('time') ? 2e-9 : 1e-9 * Math.max(100, Math.abs(a)));

function difference(expected, actual) {
  if (expected?.text !== actual?.text) return `"${expected?.text}" became "${actual?.text}"`;
  for (const [name, number] of Object.entries(expected.numbers)) {
    const other = actual.numbers[name];
    if (!is_close(name, number, other)) return `at "${expected.text}", ${name} ${number} became ${other}`;
  }
  return undefined;
}

const show = (log, index) =>
  log
    .slice(Math.max(index - 5, 0), index + 3)
    .map(({ text, numbers }) => `  ${numbers.time} ${text}`)
    .join('\n');

export function assert_no_faults({ faults }) {
  if (faults.length > 0) throw new Error(faults[0]);
}

/** Throws at the first entry where two runs' logs differ. `how` says how the second was played. */
export function assert_same_story(expected, actual, how) {
  assert_no_faults(expected);
  assert_no_faults(actual);
  for (let index = 0; index < Math.max(expected.log.length, actual.log.length); index++) {
    const found = difference(expected.log[index], actual.log[index]);
    if (found) throw new Error(`${how}: ${found}\n${show(expected.log, index)}\nbecame\n${show(actual.log, index)}`);
  }
}
