import type { Game } from '../core/game.ts';
import { changedOptions, fillOptions, type Options, type OptionValue } from '../core/options.ts';

/** What a player last chose in one game's menus. */
export interface Choices {
  mode: string;
  /** For each mode, the options that differ from its preset. */
  changes: Record<string, Record<string, OptionValue>>;
}

export const NO_CHOICES: Choices = { mode: 'original', changes: {} };

export function chosenOptions(game: Game, choices: Choices, mode = choices.mode): Options {
  return fillOptions(game, { ...choices.changes[mode], mode });
}

export function withOptions(game: Game, choices: Choices, options: Options): Choices {
  return {
    mode: options.mode,
    changes: { ...choices.changes, [options.mode]: changedOptions(game, options) },
  };
}

/** The options that the menu lists. One that a link has changed is among them, so that it can be changed back. */
export function listedOptions(game: Game, options: Options): string[] {
  const offered = game.offered?.(options) ?? Object.keys(game.options);
  return [...new Set([...offered, ...Object.keys(changedOptions(game, options))])];
}
