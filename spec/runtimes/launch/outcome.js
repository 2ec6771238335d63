// How a call's result or error gets out of a runtime that can only send text.

/** The source of an expression that calls main.js, and resolves to the outcome as JSON. */
export const call_source = (input) => `import('./main.js')
  .then((main) => main.default(${JSON.stringify(input)}))
  .then((result) => ({ result }), (error) => ({ error: String(error) + '\\n' + (error?.stack ?? '') }))
  .then(JSON.stringify)`;

/** Returns the result, or throws the error. */
export function read_outcome(text) {
  const { result, error } = JSON.parse(text);
  if (error !== undefined) throw new Error(error.trim());
  return result;
}
