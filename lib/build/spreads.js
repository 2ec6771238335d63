// Turns each `[...items]` in dist/ into `Array.from(items)`. It runs after `tsc`, and the code means the same without it.
// A game may compile its packages with Babel's `loose: true`, which spreads only arrays: a Set would become one item.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';

/** An expression with no comma outside its brackets, which may nest this deep. */
const DEEPEST = 6;
let inside = '[^()[\\]{}]*';
for (let depth = 0; depth < DEEPEST; depth++) inside = `(?:[^()[\\]{}]|[([{]${inside}[)\\]}])*`;
const LONE_SPREAD = new RegExp(`\\[\\.\\.\\.((?:[^()[\\]{},]|[([{]${inside}[)\\]}])+)\\]`, 'g');

const rewrite = (code) => code.replace(LONE_SPREAD, (_, items) => `Array.from(${rewrite(items)})`);

for (const name of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  if (name.endsWith('.js')) writeFileSync(`dist/${name}`, rewrite(readFileSync(`dist/${name}`, 'utf8')));
}
