import type { Bot } from 'tickcade';
import type { SnakeState } from '../rules.ts';
import { pilotFor, type Steer } from './pilot.ts';

export const auto: Bot<SnakeState> = () => {
  let steer: Steer | undefined;
  return (state) => {
    steer ??= pilotFor(state, state.cells, false);
    return steer(state.body, state.cells);
  };
};
