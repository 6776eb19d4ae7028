import { fileURLToPath } from 'node:url';

/** A file of this installation, by its path from the folder of built code. */
export function builtFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** The built file behind `tickcade` or one of its subpaths. */
export function moduleFile(name: string): string {
  return builtFile(`${name.split('/')[1] ?? 'index'}.js`);
}

export const OWN_MODULE = /^tickcade(\/(ludo|snake|testing))?$/;
