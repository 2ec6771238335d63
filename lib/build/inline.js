// Writes out the bodies of two functions in place of their calls, in the files of dist/ with hot loops. It runs after `tsc`.
// Engines leave a long function as a call, which doubles the time of a row. The code means the same without this step.
import { transformSync } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { ease_inside } from '../../dist/easing/curve.js';
import { store } from '../../dist/jit/store.js';

/** These use nothing but their parameters and globals, change no parameter, and have no functions inside them. */
const FUNCTIONS = { ease_inside, store };
const FILES = ['dist/speed/row_loop.js', 'dist/easing/curve.js', 'dist/jit/store.js'];

/** A whole statement: a call, or the declaration of a variable that takes its result. */
const CALL = /(?<=^ +)(?:(?:const|let) (\w+) = )?(ease_inside|store)\(([^)]*)\);$/gm;

/** It comes to one line, so the source map stays right. */
function expand(call, result, name, args) {
  const { code } = transformSync(String(FUNCTIONS[name]), { minifyWhitespace: true });
  const [, parameters, body] = /^function \w+\(([^)]*)\)(.*)\n$/.exec(code);
  if (parameters !== args.replaceAll(' ', '')) throw new Error(`${call} must pass variables named ${parameters}`);
  if (!result) return body;
  return `let ${result}; inlined: ${body.replace(/\breturn\b([^;}]+);?/g, `{ ${result} = $1; break inlined; }`)}`;
}

for (const path of FILES) {
  const code = readFileSync(path, 'utf8').replace(CALL, expand);
  // Only the benchmark would notice a call that was left.
  if (/(?<!function )\b(ease_inside|store)\(/.test(code))
    throw new Error(`${path} has a call that is not a whole statement`);
  writeFileSync(path, code);
}
