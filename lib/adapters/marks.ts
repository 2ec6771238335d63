/** The test for a class that has all these public members. It reads none of them, so it can be asked of a prototype too. */
export function has(...names: string[]): (obj: object) => boolean {
  return (obj) => names.every((name) => name in obj);
}
