import { InputError, quote } from '../../../common/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { changedOptions, type Options, resolveOptions, spell } from '../../../engine/options.ts';
import { MAX_SEED } from '../../../engine/random.ts';
import type { QuickChoice } from '../../../storage/quick-game.ts';

export const LINK_PREFIX = '#replay=';
export const GAME_LINK_PREFIX = '#game=';

/** A link's `data-start` skips the game's menus. With `linked`, it starts the game that its address describes. */
export type StartChoice = QuickChoice | 'linked';

export interface Launch {
  seed?: number;
  options?: Options;
}

/** The same name but for its case, and for one letter added, dropped or changed. */
function isMisspelling(given: string, name: string): boolean {
  const shortenings = (word: string): string[] => [
    word,
    ...[...word].map((_, index) => word.slice(0, index) + word.slice(index + 1)),
  ];
  const forms = new Set(shortenings(name.toLowerCase()));
  return shortenings(given.toLowerCase().slice(0, 64)).some((form) => form.length > 2 && forms.has(form));
}

/** A remark on a name in the address that seems to be meant for the game, but is not spelled as the game has it. */
export function misspellingIn(game: Game, query: URLSearchParams): string | undefined {
  const names = namesKnownTo(game);
  for (const given of query.keys()) {
    const meant = names.find((name) => isMisspelling(given, name));
    if (meant && given !== 'game' && !names.includes(given))
      return `${game.title} has no option ${quote(given)}, so it is ignored. Did you mean ${quote(meant)}?`;
  }
  return undefined;
}

function namesKnownTo(game: Game): string[] {
  return ['seed', 'mode', ...Object.keys(game.options)];
}

/**
 * What an address asks of its game. One that names a seed or any option means the same game for everyone.
 * Other sites add names of their own to links, so unknown ones are ignored.
 */
export function readLaunch(game: Game, query: URLSearchParams): Launch {
  const { seed, ...given } = Object.fromEntries(
    [...query].filter(([name]) => namesKnownTo(game).includes(name)),
  );
  if (seed === undefined)
    return Object.keys(given).length > 0 ? { options: resolveOptions(game, given) } : {};
  if (!/^\d+$/.test(seed) || Number(seed) > MAX_SEED) {
    throw new InputError(`${quote(seed)} is not a valid seed. Choose a whole number from 0 to ${MAX_SEED}.`);
  }
  return { seed: Number(seed), options: resolveOptions(game, given) };
}

export function launchAddress(game: Game, seed: number, options: Options): string {
  const changes = Object.entries(changedOptions(game, options)).map(([name, value]) => [name, spell(value)]);
  return `?${new URLSearchParams([['game', game.id], ['seed', String(seed)], ['mode', options.mode], ...changes])}`;
}
