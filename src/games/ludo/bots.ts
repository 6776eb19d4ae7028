import type { Bot } from 'tickcade';
import { STRATEGIES } from './moves.ts';
import type { Level } from './options.ts';
import { choices, type LudoState, ROLL } from './rules.ts';

function botOf(level: Level): Bot<LudoState> {
  return () => (state) => STRATEGIES[level](choices(state))?.token ?? ROLL;
}

export const bots = { student: botOf('student'), professor: botOf('professor'), auto: botOf('professor') };
