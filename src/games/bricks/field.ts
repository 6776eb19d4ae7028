import { type Box, clamp, type Outcome, SCORE_BAR_HEIGHT, TOUCHSCREEN } from 'tickcade';
import type { LevelId } from './levels.ts';
import type { BricksOptions } from './options.ts';

export const FIELD_WIDTH = TOUCHSCREEN.width;
export const CEILING = SCORE_BAR_HEIGHT;
export const RADIUS = 3;

export const COLUMNS = 11;
export const BRICK_WIDTH = 29;
const BRICK_HEIGHT = 10;
const WALL_TOP = 34;
export const UNBREAKABLE = -1;

const PADDLE_HEIGHT = 6;
/** The on-screen boxes take up the bottom of the screen; a paddle that follows the finger needs none. */
export const LAYOUTS = {
  boxes: { paddleY: 188, paddleWidth: 60, floor: 204 },
  follows: { paddleY: 216, paddleWidth: 48, floor: 240 },
};
const WIDE_EXTRA = 28;

type PaddlePower = 'wide' | 'catch' | 'laser';
export type CapsuleKind = PaddlePower | 'slow' | 'triple' | 'life';

export interface Ball {
  x: number;
  y: number;
  /** The direction, of length 1. */
  dx: number;
  dy: number;
  /** How far right of the paddle's middle it rests; null in flight. */
  held: number | null;
  /** Ticks since it touched the paddle or damaged a brick. */
  idle: number;
}

interface Capsule {
  kind: CapsuleKind;
  x: number;
  y: number;
}

export interface BricksState extends Pick<BricksOptions, 'paddle' | 'bounce'> {
  lives: number;
  dropsCapsules: boolean;
  level: LevelId;
  /** The hits that each place in the wall still takes, row by row. */
  bricks: number[];
  bricksLeft: number;
  /** The paddle's middle, and where it is heading. */
  paddleX: number;
  aim: number;
  balls: Ball[];
  /** Of every ball, in pixels a second. */
  speed: number;
  /** The ball waits on the paddle for the player. */
  serving: boolean;
  /** Ticks since a brick was damaged, or since a ball was nudged because none had been. */
  stale: number;
  capsules: Capsule[];
  power: PaddlePower | null;
  powerTicks: number;
  bolts: { x: number; y: number }[];
  reload: number;
  score: number;
  outcome: Outcome;
}

export type BricksEvent =
  | { type: 'wall' | 'paddle' | 'served' | 'fired' | 'cleared' | 'lifeLost' }
  | { type: 'brick'; index: number; hitsLeft: number; level: LevelId }
  | { type: 'capsule'; kind: CapsuleKind }
  | { type: 'ballLost'; x: number };

export type Emit = ((event: BricksEvent) => void) | undefined;

export function paddleWidth({ paddle, power }: Readonly<BricksState>): number {
  return LAYOUTS[paddle].paddleWidth + (power === 'wide' ? WIDE_EXTRA : 0);
}

export function paddleBox(state: Readonly<BricksState>): Box {
  const width = paddleWidth(state);
  return { x: state.paddleX - width / 2, y: LAYOUTS[state.paddle].paddleY, width, height: PADDLE_HEIGHT };
}

export function brickBox(index: number): Box {
  return {
    x: (index % COLUMNS) * BRICK_WIDTH,
    y: WALL_TOP + Math.floor(index / COLUMNS) * BRICK_HEIGHT,
    width: BRICK_WIDTH,
    height: BRICK_HEIGHT,
  };
}

export function columnAt(x: number): number {
  return clamp(Math.floor(x / BRICK_WIDTH), 0, COLUMNS - 1);
}

/** Negative above the wall. */
export function rowAt(y: number): number {
  return Math.floor((y - WALL_TOP) / BRICK_HEIGHT);
}
