/** A module as users get it. Run from source, the same code is slowed by what the loader adds. */
export function built<Module>(name: string): Promise<Module> {
  return import(`../dist/${name}.js`);
}
