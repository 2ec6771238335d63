// Runs code in a browser's JavaScript engine, for the tests and the benchmark alike.
//
// An open runtime has a `title`, `close()`, and `call(files, input, limit_seconds)`. That loads the files from `bundle`
// in a fresh process, calls the default export with `input`, and resolves to the result. Both travel as JSON.

export { bundle } from './bundle.js';
export { TimeLimitError } from './time_limit.js';

/** Opens 'chromium', 'firefox' or 'jsc'. */
export async function open_runtime(name) {
  const { open } = await import(new URL(`${name}.js`, import.meta.url).href);
  return open();
}
