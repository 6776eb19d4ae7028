import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('src/web'),
  // Relative addresses let the site work from any folder of a static host.
  base: './',
  resolve: {
    alias: {
      'tickcade/ludo': fromRoot('src/games/ludo/public.ts'),
      tickcade: fromRoot('src/index.ts'),
    },
  },
  build: { outDir: fromRoot('dist/site'), emptyOutDir: true, modulePreload: { polyfill: false } },
  test: {
    root: fromRoot('.'),
    include: ['src/**/*.test.ts'],
    setupFiles: 'vitest.setup.ts',
    testTimeout: 60_000,
  },
});
