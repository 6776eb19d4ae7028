import type { Options } from '../core/options.ts';
import { Play } from '../core/play.ts';
import { Session } from '../core/session.ts';
import ludo from '../games/ludo/game.ts';
import { type LudoState, placed } from '../games/ludo/rules.ts';
import { Hands } from './hands.ts';

/** Gives these tokens to the first seats. */
export function setTokens(state: LudoState, tokens: number[][]): void {
  Object.assign(state, placed(state.tokens.map((own, seat) => tokens[seat] ?? own)));
}

/** A game under way, with these tokens in the first seats and dice that roll as told. */
export function underWay(
  tokens: number[][],
  dice: number[],
  options: Partial<Options> = {},
  player = 0,
): Hands<Play> {
  const session = new Session(ludo, { seed: 1, options: { pace: 'original', ...options } });
  setTokens(session.state, tokens);
  Object.assign(session, { actionCount: 1, random: { between: () => dice.shift() } });
  Object.assign(session.state, { player });
  return new Hands(new Play(session)).wait(60);
}
