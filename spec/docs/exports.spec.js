import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { read } from './pages.js';

const ENTRIES = [
  ['cotween', 'lib/index.ts'],
  ['cotween/ecs', 'lib/ecs/index.ts'],
  ['cotween/inspector', 'lib/inspector/index.ts'],
  ['cotween/replay', 'lib/replay/index.ts'],
];

/** What an index file passes on, types included, each with the file that declares it. */
function exports_of(index) {
  return [...read(index).matchAll(/^export (?:type )?(?:\*|\{([^}]*)\}) from '(.*)\.js';/gm)].flatMap(
    ([, list, from]) => {
      const file = join(dirname(index), `${from}.ts`);
      return list ? list.match(/\b(?!type\b)\w+/g).map((name) => ({ name, file })) : exports_of(file);
    },
  );
}

function has_doc_comment({ name, file }) {
  const comment = String.raw`/\*\*(?:(?!\*/)[^])+\*/\n(?://.*\n)*`;
  return new RegExp(String.raw`${comment}export (?:const|function\*?|class|interface|type) ${name}\b`).test(read(file));
}

describe.each(ENTRIES)('%s', (entry, index) => {
  const exports = exports_of(index);
  const names = exports.map(({ name }) => name);

  it('exports no value that these checks overlook', async () => {
    expect(names).toEqual(expect.arrayContaining(Object.keys(await import(entry))));
  });

  it('has every export in the reference, and nothing else', () => {
    const section = read('docs/reference.md')
      .split(/^## /m)
      .find((text) => text.startsWith(`\`${entry}\``));
    const listed = [...section.matchAll(/\[`(\w+)/g)].map(([, name]) => name);
    expect(listed.toSorted()).toEqual(names.toSorted());
  });

  it('has a doc comment on every export', () => {
    expect(exports.filter((each) => !has_doc_comment(each))).toEqual([]);
  });
});
