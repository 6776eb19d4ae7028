import { InputError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { changedOptions, type Options, resolveOptions, spell } from '../core/options.ts';
import { MAX_SEED } from '../core/random.ts';

export const LINK_PREFIX = '#replay=';
export const GAME_LINK_PREFIX = '#game=';

/** Mail and social sites add these to any link that passes through them. */
const TRACKING = /^(utm_.*|fbclid|gclid|igshid|mc_[ce]id)$/;

export interface Launch {
  seed?: number;
  options?: Options;
}

/** What an address asks of its game. One that names a seed or any option means the same game for everyone. */
export function readLaunch(game: Game, query: URLSearchParams): Launch {
  const { game: _, seed, ...given } = Object.fromEntries([...query].filter(([name]) => !TRACKING.test(name)));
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
