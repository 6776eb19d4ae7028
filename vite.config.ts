import { fileURLToPath } from 'node:url';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { bundledText } from './scripts/bundled-text.ts';
import { compileHints } from './scripts/compile-hints.ts';
import { createFolder } from './scripts/create-folder.ts';
import { gamePreload } from './scripts/game-preload.ts';
import { pathPages } from './scripts/path-pages.ts';
import { BUILD_TARGET } from './src/common/oldest-browsers.ts';
import { CREATE_CACHE, EARLIER_CACHE } from './src/hosts/web/caches.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('src/hosts/web'),
  // Relative addresses let the site work from any folder of a static host.
  base: './',
  plugins: [
    bundledText(),
    createFolder(),
    gamePreload(),
    pathPages(),
    compileHints(),
    VitePWA({
      // The page registers the worker itself, so that an update never reloads a game in another tab.
      injectRegister: false,
      manifest: {
        name: 'Tickcade',
        short_name: 'Tickcade',
        description: 'Simon, Snake, Bricks, Dino and Ludo on a small virtual games console.',
        theme_color: '#11121d',
        background_color: '#11121d',
        icons: [192, 512].flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
      workbox: {
        globPatterns: ['index.html', '*.{svg,json}', 'assets/*'],
        runtimeCaching: [
          {
            urlPattern: /\/create\/[^/?]+-[\w-]{8}\.(js|css)$/,
            handler: 'CacheFirst',
            options: { cacheName: CREATE_CACHE, matchOptions: { ignoreVary: true } },
          },
          {
            urlPattern: /\/assets\/[^/?]+-[\w-]{8}\.(js|css)$/,
            handler: 'CacheFirst',
            options: { cacheName: EARLIER_CACHE, matchOptions: { ignoreVary: true } },
          },
        ],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
      },
    }),
  ],
  resolve: {
    alias: {
      'tickcade/ludo': fromRoot('src/games/ludo/public.ts'),
      'tickcade/snake': fromRoot('src/games/snake/public.ts'),
      'tickcade/testing': fromRoot('src/hosts/cli/testing.ts'),
      tickcade: fromRoot('src/kit/index.ts'),
    },
  },
  build: {
    target: BUILD_TARGET,
    outDir: fromRoot('dist/site'),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        // Small files pack badly and cost a request each, so what the games or their pages share is gathered.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'index', tags: ['$initial'] },
            {
              name: 'kit',
              test: /src\/(graphics|kit\/(buttons|collision|definition|timers)|common\/trigonometry|audio\/|engine\/(session|seating|chance|random|bots|play|results|scoring|demo)|kit\/index\.ts|hosts\/web\/device\/(display|frames|led-shapes))/,
            },
            {
              name: 'console',
              test: /src\/(console|engine\/(input-queue|replay|action-log)|storage\/(game-store|progress|scores|choices|quick-game|formats\/(records|replay-file))|hosts\/web\/(device|input|sound|routes\/(game|card-facts)|ui\/(download|toolbar)))/,
            },
          ],
        },
      },
    },
  },
  test: {
    root: fromRoot('.'),
    include: ['{src,test}/**/*.test.ts'],
    setupFiles: 'vitest.setup.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Sharing modules between files keeps the games' code warm.
    isolate: false,
  },
});
