import { resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { BUILD_TARGET } from '../src/common/oldest-browsers.ts';

const SUFFIX = '?bundled';
// A made-up ending keeps the bundlers' own handling of style sheets away.
const ENDING = '.bundled-text';

/** Makes `import text from './file.ts?bundled'` give that script or style sheet, bundled and minified, as a string. */
export function bundledText(): Plugin {
  return {
    name: 'bundled-text',
    enforce: 'pre',
    resolveId: (source, importer = '') =>
      source.endsWith(SUFFIX) ? resolve(importer, '..', source.slice(0, -SUFFIX.length)) + ENDING : undefined,
    async load(id) {
      if (!id.endsWith(ENDING)) return undefined;
      const { outputFiles } = await build({
        entryPoints: [id.slice(0, -ENDING.length)],
        tsconfig: 'tsconfig.base.json',
        target: BUILD_TARGET,
        charset: 'utf8',
        bundle: true,
        minify: true,
        // A script's exports are then in this variable.
        globalName: 'bundled',
        write: false,
      });
      return { code: `export default ${JSON.stringify(outputFiles[0]?.text)};`, moduleType: 'js' };
    },
  };
}
