import { InputError, quote } from '../common/errors.ts';
import type { Bot, Game } from './game.ts';

export const NO_PLAYER =
  'A bot is a function that makes the player, so it has two arrows: (random) => (state) => ...';

/** Plays any legal action, each as likely as the next. */
function randomBot({ rules }: Game): Bot<unknown> {
  const actions = [...rules.actions.keys()];
  return (random) => (state) => {
    const allowed = actions.filter((action) => rules.allows(state, action));
    if (allowed.length === 0) throw new Error('The rules allow no action, although the game has not ended.');
    return random.pick(allowed);
  };
}

function botNames(game: Game): string[] {
  return [...new Set(['auto', 'random', ...Object.keys(game.bots)])];
}

/** Every game has `random`, which also stands in for a missing `auto`. */
export function findBot(game: Game, name: string): Bot<unknown> {
  const own = Object.hasOwn(game.bots, name) ? game.bots[name] : undefined;
  if (own) return own;
  if (name === 'auto') return findBot(game, 'random');
  if (name === 'random') return randomBot(game);
  throw new InputError(
    `${game.title} has no bot ${quote(name)}. Its bots are: ${botNames(game).join(', ')}.`,
  );
}
