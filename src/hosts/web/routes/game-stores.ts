// The home page reads each game's records for its card. The game's own page takes them over, and so starts sooner.

import type { Game } from '../../../engine/game.ts';
import { GameStore } from '../../../storage/game-store.ts';
import type { App } from '../app.ts';

interface OpenStore {
  store: GameStore;
  loading: Promise<GameStore>;
  watching: AbortController;
}

const waiting = new Map<Game, OpenStore>();

/** A store to read from. It follows other tabs and imports, until it is taken. */
export function openStore({ records }: App, game: Game): OpenStore {
  const known = waiting.get(game);
  if (known) return known;
  const store = new GameStore(records, game);
  const opened = { store, loading: store.load(), watching: new AbortController() };
  records.watch((keys) => void store.refresh(keys), opened.watching.signal);
  waiting.set(game, opened);
  return opened;
}

/** A store to play on. Nobody else gets it, because it tracks the game under way. */
export function takeStore(app: App, game: Game): OpenStore {
  const opened = openStore(app, game);
  opened.watching.abort();
  waiting.delete(game);
  return opened;
}
