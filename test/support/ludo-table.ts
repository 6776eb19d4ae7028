import { InputDriver } from '../../src/authoring/input-driver.ts';
import type { Options } from '../../src/engine/options.ts';
import { Play } from '../../src/engine/play.ts';
import { Session } from '../../src/engine/session.ts';
import ludo from '../../src/games/ludo/game.ts';
import { type LudoState, placed } from '../../src/games/ludo/rules.ts';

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
): InputDriver<Play> {
  const session = new Session(ludo, { seed: 1, options: { pace: 'original', ...options } });
  setTokens(session.state, tokens);
  Object.assign(session, { actionCount: 1, random: { between: () => dice.shift() } });
  Object.assign(session.state, { player });
  return new InputDriver(new Play(session)).wait(60);
}
