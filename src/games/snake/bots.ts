import type { Bot } from 'tickcade';
import { pilotFor } from './pilot.ts';
import type { SnakeState } from './rules.ts';

export const auto: Bot<SnakeState> = () => {
  let pilot: ReturnType<typeof pilotFor> | undefined;
  return (state) => {
    pilot ??= pilotFor(state, state.cells, false);
    return pilot(state.body, state.cells);
  };
};
