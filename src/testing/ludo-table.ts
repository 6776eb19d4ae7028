import type { Options } from '../core/options.ts';
import { Play } from '../core/play.ts';
import { Session } from '../core/session.ts';
import ludo from '../games/ludo/game.ts';
import { Hands } from './hands.ts';

/** A game under way, with these tokens in the first seats and dice that roll as told. */
export function underWay(
  tokens: number[][],
  dice: number[],
  options: Partial<Options> = {},
  player = 0,
): Hands<Play> {
  const session = new Session(ludo, { seed: 1, options: { pace: 'original', ...options } });
  session.state.tokens.splice(0, tokens.length, ...tokens.map((own) => [...own]));
  Object.assign(session, { actionCount: 1, random: { between: () => dice.shift() } });
  session.state.player = player;
  return new Hands(new Play(session)).wait(60);
}
