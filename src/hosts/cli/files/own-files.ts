import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

/** The full path of one of Tickcade's own files, from its path relative to `dist`. */
export function builtFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/**
 * An esbuild plugin that resolves `tickcade` and `tickcade/...` to this installation's built files. `use`
 * says whether they are copied into the bundle or stay as imports.
 */
export function ownModules(use: 'bundled' | 'imported'): Plugin {
  return {
    name: 'own modules',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^tickcade(\/(ludo|snake|testing|png|jpeg|gif))?$/ }, ({ path }) => {
        const file = builtFile(`${path.split('/')[1] ?? 'index'}.js`);
        return use === 'bundled' ? { path: file } : { path: pathToFileURL(file).href, external: true };
      }),
  };
}
