import type { Game } from '../../../engine/game.ts';
import { markedSpeed } from '../../../engine/play.ts';
import { quickGame } from '../../../storage/quick-game.ts';
import { marked, modeLabel } from '../../../storage/scores.ts';
import type { App } from '../app.ts';
import { openStore } from './game-stores.ts';

export interface CardFacts {
  /** What a tap on the card does, such as `Play Feast`. */
  action: string;
  /** The best score in that game, or ''. */
  best: string;
}

/** Calls back once the game's records have been read, and whenever they change. */
export async function watchCardFacts(
  app: App,
  game: Game,
  show: (facts: CardFacts) => void,
  signal: AbortSignal,
): Promise<void> {
  const [store] = await Promise.all([openStore(app, game).loading, app.settingsLoaded]);
  if (signal.aborted) return;
  const update = (): void => {
    const { options, savedId } = quickGame(store, 'latest');
    const speed = markedSpeed(game, app.settings.speed);
    const best = store.scores.bestFor({ options, speed });
    show({
      action: `${savedId ? 'Continue' : 'Play'} ${modeLabel(game, options)}`,
      best: best > 0 ? `Best ${marked(game, { score: best, speed })}` : '',
    });
  };
  store.onChange = update;
  app.watchSettings(update, signal);
}
