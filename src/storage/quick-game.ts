import { fillOptions, type Options, storedOptions } from '../engine/options.ts';
import { deviceOf } from '../engine/play.ts';
import { MenuChoices } from './choices.ts';
import type { GameStore } from './game-store.ts';

/** What a tap on the home page asks for: whatever was played last, or the game's original. */
export type QuickChoice = 'latest' | 'original';

export interface QuickGame {
  options: Options;
  /** The unfinished game to continue, if there is one. */
  savedId?: string;
}

/** The game that one tap plays: an unfinished one, or else a new one with the player's options. */
export function quickGame(store: GameStore, choice: QuickChoice): QuickGame {
  const { game } = store;
  const original = fillOptions(game);
  // Ludo's original rules on the board are not the original.
  const isWanted = (options: Options): boolean =>
    choice === 'latest' ||
    (options.mode === original.mode && deviceOf(game, options) === deviceOf(game, original));
  for (const { id, replay } of store.unfinished) {
    const options = storedOptions(game, replay.options);
    if (isWanted(options)) return { options, savedId: id };
  }
  const options = new MenuChoices(store).optionsFor(choice === 'latest' ? undefined : original.mode);
  return {
    options:
      isWanted(options) && !game.conflict?.(options) ? options : fillOptions(game, { mode: options.mode }),
  };
}
