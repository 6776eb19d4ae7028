/** Imports a module from `dist`, as users do. From source it would be slower, because tsx adds code to it. */
export function built<Module>(name: string): Promise<Module> {
  return import(`../dist/${name}.js`);
}
