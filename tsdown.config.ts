import { defineConfig } from 'tsdown';

export default defineConfig([
  { entry: { index: 'src/index.ts', ludo: 'src/games/ludo/public.ts' }, platform: 'neutral', dts: true },
  {
    entry: { cli: 'src/cli/main.ts' },
    platform: 'node',
    fixedExtension: false,
    dts: false,
    outputOptions: { chunkFileNames: 'cli-[name]-[hash].js' },
  },
]);
