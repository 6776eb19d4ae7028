import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { decodeText } from '../formats/text.ts';
import { explainFileError } from './files.ts';

const TEXT_FILE = /\.([cm]?[jt]sx?|json|txt)$/i;
const INSTALLED_PACKAGE = /[\\/]node_modules[\\/]/;

/** Decodes an author's files. Left to itself, esbuild reads every file as UTF-8 and drops the letters that are not. */
export const sourceText: Plugin = {
  name: 'source text',
  setup: ({ onLoad }) =>
    onLoad({ filter: TEXT_FILE, namespace: 'file' }, async ({ path, with: { type } }) => {
      // An author cannot save a package's files again, and an import `with` another type is not read by its ending.
      if (INSTALLED_PACKAGE.test(path) || (type && type !== 'json')) return undefined;
      try {
        return { contents: decodeText(await readFile(path).catch(explainFileError)), loader: 'default' };
      } catch (error) {
        const text = `${relative('.', path)} cannot be opened. ${(error as Error).message}`;
        return { errors: [{ text }], watchFiles: [path] };
      }
    }),
};
