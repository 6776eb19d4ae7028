import { defineConfig } from 'tsdown';
import { bundledText } from './scripts/bundled-text.ts';

const MODULES = {
  index: 'src/kit/index.ts',
  ludo: 'src/games/ludo/public.ts',
  snake: 'src/games/snake/public.ts',
  testing: 'src/hosts/cli/testing.ts',
};

const GAMES = ['simon', 'snake', 'bricks', 'dino', 'ludo'].map((id) => [
  `game-${id}`,
  `src/games/${id}/game.ts`,
]);

export default defineConfig({
  entry: {
    ...MODULES,
    cli: 'src/hosts/cli/main.ts',
    'sim-worker': 'src/hosts/cli/workers/sim-worker.ts',
    // What an imported picture is decoded with.
    png: 'src/authoring/assets/png.ts',
    jpeg: 'src/authoring/assets/jpeg.ts',
    gif: 'src/authoring/assets/gif.ts',
    // What `tickcade export` builds a page from.
    player: 'src/hosts/web/player.ts',
    'player-style': 'src/hosts/web/player-style.ts',
    ...Object.fromEntries(GAMES),
  },
  // The modules and the player also go into browsers, so the bundler must add nothing of Node's.
  platform: 'neutral',
  deps: { neverBundle: /^node:/ },
  fixedExtension: false,
  checks: { pluginTimings: false },
  plugins: [bundledText()],
  dts: { entry: Object.values(MODULES), tsconfig: 'src/hosts/cli/tsconfig.json' },
  banner: { dts: '/// <reference path="../pictures.d.ts" />' },
});
