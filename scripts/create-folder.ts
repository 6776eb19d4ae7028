import type { Plugin } from 'vite';

const FOLDER = 'create/';
const FOR_AUTHORS = /src\/hosts\/web\/(editor|sandbox)\/|src\/authoring\//;

function fileName(sources: readonly string[], ending: string): string {
  return `${sources.some((source) => FOR_AUTHORS.test(source)) ? FOLDER : 'assets/'}[name]-[hash]${ending}`;
}

/** Puts what only authors need in a folder of its own, which players never fetch, and lists it in `create.json`. */
export function createFolder(): Plugin {
  return {
    name: 'create-folder',
    enforce: 'post',
    config: () => ({
      worker: {
        rolldownOptions: {
          checks: { bundlerTimings: false },
          output: { entryFileNames: `${FOLDER}[name]-[hash].js` },
        },
      },
      build: {
        // TypeScript is that large, and comes only with Create.
        chunkSizeWarningLimit: 6000,
        rolldownOptions: {
          checks: { bundlerTimings: false },
          output: {
            chunkFileNames: ({ moduleIds }) => fileName(moduleIds, '.js'),
            assetFileNames: ({ names: [name] }) =>
              `${name === 'index.css' ? 'assets/' : FOLDER}[name]-[hash][extname]`,
          },
        },
      },
    }),
    generateBundle(_, bundle) {
      const names = Object.keys(bundle).flatMap((file) =>
        file.startsWith(FOLDER) ? file.slice(FOLDER.length) : [],
      );
      this.emitFile({ type: 'asset', fileName: 'create.json', source: JSON.stringify(names) });
    },
  };
}
