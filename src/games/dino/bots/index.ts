import type { Bot } from 'tickcade';
import { STANDING } from '../bodies.ts';
import {
  BIRD_HEIGHTS,
  DINO_X,
  type DinoState,
  DUCK,
  JUMP,
  JUMPS,
  nextObstacle,
  RUN,
  speedOf,
  widthOf,
} from '../rules.ts';

const DUCK_AHEAD_TICKS = 12;

/** Jumps so as to be highest over the middle of each obstacle. */
export const auto: Bot<DinoState> = () => (state) => {
  if (state.y > 0) return JUMP;
  const obstacle = nextObstacle(state);
  if (!obstacle || obstacle.y === BIRD_HEIGHTS.high) return RUN;
  const ticksAway = (obstacle.x + widthOf(obstacle) / 2 - DINO_X - STANDING.width / 2) / speedOf(state);
  if (obstacle.y === BIRD_HEIGHTS.middle) return ticksAway < DUCK_AHEAD_TICKS ? DUCK : RUN;
  return ticksAway <= JUMPS[state.jump].ticks / 2 + 1 ? JUMP : RUN;
};
