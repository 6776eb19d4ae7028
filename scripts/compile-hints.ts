import type { Plugin } from 'vite';

/** Has Chromium compile the players' scripts on another thread as they arrive, and not piecemeal on the page's own. */
export function compileHints(): Plugin {
  return {
    name: 'compile-hints',
    // The hint must be the first line, and Vite puts a line of its own above any banner.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && file.fileName.startsWith('assets/'))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
