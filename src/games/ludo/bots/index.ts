import type { Bot } from 'tickcade';
import { professorToken } from '../moves.ts';
import type { Level } from '../options.ts';
import { type LudoState, ROLL } from '../rules.ts';
import { lowestToken } from '../token-sets.ts';
import { championToken } from './thinking.ts';

/** The token that each computer level picks, once it has rolled. */
export const STRATEGIES: Record<Level, (state: Readonly<LudoState>) => number> = {
  student: ({ movable }) => lowestToken(movable),
  professor: professorToken,
  champion: championToken,
};

function botOf(level: Level): Bot<LudoState> {
  const pick = STRATEGIES[level];
  const choose = (state: Readonly<LudoState>): number => (state.die === 0 ? ROLL : pick(state));
  return () => choose;
}

export const bots = {
  student: botOf('student'),
  professor: botOf('professor'),
  champion: botOf('champion'),
  auto: botOf('champion'),
};
