import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

/** A file of this installation, by its path from the folder of built code. */
export function builtFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** Leads `tickcade` and its subpaths to this installation's built files, to be bundled or left as imports. */
export function ownModules(use: 'bundled' | 'imported'): Plugin {
  return {
    name: 'own modules',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^tickcade(\/(ludo|snake|testing))?$/ }, ({ path }) => {
        const file = builtFile(`${path.split('/')[1] ?? 'index'}.js`);
        return use === 'bundled' ? { path: file } : { path: pathToFileURL(file).href, external: true };
      }),
  };
}
