import type { Game } from '../engine/game.ts';
import { changedOptions, fillOptions, type Options, type OptionValue } from '../engine/options.ts';

/** What a player last chose in one game's menus. */
export interface Choices {
  mode: string;
  /** For each mode, the options that differ from its preset. */
  changes: Record<string, Record<string, OptionValue>>;
}

export function chosenOptions(game: Game, choices: Choices, mode = choices.mode): Options {
  return fillOptions(game, { ...choices.changes[mode], mode });
}

/**
 * A player's choices. A link's options replace the remembered ones for that mode, but are saved only if the
 * player changes one.
 */
export class MenuChoices {
  constructor(
    private readonly store: {
      game: Game;
      choices: Choices | undefined;
      saveChoices(choices: Choices): unknown;
    },
    private linked?: Options,
  ) {}

  optionsFor(mode = this.linked?.mode ?? this.remembered.mode): Options {
    return this.linked?.mode === mode ? this.linked : chosenOptions(this.store.game, this.remembered, mode);
  }

  choose(options: Options): void {
    const { mode } = options;
    const changes = { ...this.remembered.changes };
    if (JSON.stringify(options) !== JSON.stringify(this.linked)) {
      changes[mode] = changedOptions(this.store.game, options);
      if (this.linked?.mode === mode) this.linked = undefined;
    }
    this.store.saveChoices({ mode, changes });
  }

  /** Makes a mode the latest one, and leaves its options as they are. */
  chooseMode(mode: string): void {
    if (mode !== this.remembered.mode) this.store.saveChoices({ ...this.remembered, mode });
  }

  private get remembered(): Choices {
    return this.store.choices ?? { mode: this.store.game.featured ?? 'original', changes: {} };
  }
}

/** The options that the menu lists. One that a link has changed is among them, so that it can be changed back. */
export function listedOptions(game: Game, options: Options): string[] {
  const offered = game.offered?.(options) ?? Object.keys(game.options);
  const askedLater = game.asksFor?.(options) ?? [];
  const names = new Set([...offered, ...Object.keys(changedOptions(game, options))]);
  return [...names].filter((name) => !askedLater.includes(name));
}
