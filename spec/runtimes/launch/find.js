import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs that is on the PATH. */
export function find_program(names, debian_package) {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => names.map((name) => join(directory, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`Found no ${names.join(' or ')} on the PATH. On Debian, install ${debian_package}.`);
  return found;
}
