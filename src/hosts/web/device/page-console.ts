import type { GameConsole } from '../../../console/host-interface.ts';
import { Shell, type ShellSetup } from '../../../console/shell.ts';
import { MAX_SEED } from '../../../engine/random.ts';
import type { GameStore } from '../../../storage/game-store.ts';
import type { App } from '../app.ts';
import type { Drawable } from './display.ts';

/** A console that a page can show, whether it runs in the page itself or in a sandbox. */
export interface PageConsole extends GameConsole, Pick<Drawable, 'game'> {
  /** Resolves when the console is ready for input. It is missing if the console is ready from the start. */
  readonly ready?: Promise<void>;
  /** For a console whose frames come later: calls `show` once there is one. */
  requestFrame?(blend: number, show: () => void): void;
}

/** A shell that runs in the page, and follows what other tabs store. */
export function shellInPage(
  app: App,
  store: GameStore,
  setup: Omit<ShellSetup, 'entropy'>,
  signal: AbortSignal,
): Shell {
  const intro = setup.intro ?? !app.introduced.has(store.game.id);
  app.introduced.add(store.game.id);
  app.records.watch((keys) => void store.refresh(keys), signal);
  const loading = Promise.all([setup.loading, app.settingsLoaded]);
  return new Shell(store, { ...setup, loading, intro, entropy: Math.floor(Math.random() * MAX_SEED) });
}
