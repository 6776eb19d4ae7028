import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { decodeText } from '../../../common/text.ts';
import { explainFileError } from './files.ts';

const TEXT_FILE = /\.([cm]?[jt]sx?|json|txt)$/i;
const INSTALLED_PACKAGE = /[\\/]node_modules[\\/]/;

/** Decodes an author's files. Without this, esbuild reads every file as UTF-8 and drops any invalid bytes. */
export const sourceText: Plugin = {
  name: 'source text',
  setup: ({ onLoad }) =>
    onLoad({ filter: TEXT_FILE, namespace: 'file' }, async ({ path }) => {
      // Installed packages are not checked, because the author cannot fix their encoding.
      if (INSTALLED_PACKAGE.test(path)) return undefined;
      try {
        const bytes = await readFile(path).catch(explainFileError);
        // Let esbuild read UTF-8 itself. If we supplied the text, its watcher could miss a save just after our read.
        return isUtf8(bytes) ? undefined : { contents: decodeText(bytes), loader: 'default' };
      } catch (error) {
        const text = `${relative('.', path)} cannot be opened. ${(error as Error).message}`;
        return { errors: [{ text }], watchFiles: [path] };
      }
    }),
};
