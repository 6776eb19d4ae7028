import { overlaps, type Random, type Rules, TICKS_PER_SECOND, TOUCHSCREEN, tween } from 'tickcade';
import { type Body, CACTI, DUCKING, OBSTACLES, type ObstacleKind, STANDING } from './bodies.ts';
import type { DinoOptions } from './options.ts';

/** Each action lasts one tick. `jump` takes off from the ground, and in the air keeps a variable jump rising. */
export const RUN = 0;
export const JUMP = 1;
export const DUCK = 2;

export const DINO_X = 10;
const TICKS_PER_POINT = TICKS_PER_SECOND / 10;

// Speeds are in pixels a tick.
const START_SPEED = 192 / TICKS_PER_SECOND;
export const TOP_SPEED = 408 / TICKS_PER_SECOND;
const TOP_SPEED_TICKS = 120 * TICKS_PER_SECOND;

export const JUMPS = { fixed: { ticks: 48, height: 75 }, variable: { ticks: 35, height: 54 } };
/** Even the shortest tap rises to here before it is cut short, and so clears one cactus. */
const MIN_RISE = 22;
const CUT_RISE_SPEED = 3;
const DROP_SPEED = 7;

/** Low birds must be jumped, middle ones ducked, and high ones pass over a running dinosaur. */
export const BIRD_HEIGHTS = { low: 3, middle: 16, high: 32 };
const FIRST_BIRD_TICKS = 40 * TICKS_PER_SECOND;
const CLEAR_START_TICKS = { single: 1 * TICKS_PER_SECOND, varied: 3 * TICKS_PER_SECOND };
/** A wide group takes too long to pass at low speed, so each further cactus needs this much more. */
const SPEED_PER_CACTUS = 0.45;
/** The shortest gap lasts a whole jump plus this many ticks, so the player always has over 100 ms in which to press. */
const SPARE_TICKS = 6;

export interface Obstacle {
  kind: ObstacleKind;
  x: number;
  /** Above the ground. */
  y: number;
  /** Cacti side by side. */
  count: number;
}

export interface DinoState extends Pick<DinoOptions, 'quickens' | 'jump' | 'boxes'> {
  variety: DinoOptions['obstacles'];
  ticks: number;
  distance: number;
  /** Above the ground. */
  y: number;
  rise: number;
  ducking: boolean;
  /** Nearest first. */
  obstacles: Obstacle[];
  ticksToNext: number;
  crashed: boolean;
}

export type DinoEvent = 'jumped' | 'landed' | 'crashed';

export function speedOf({ quickens, ticks }: Readonly<DinoState>): number {
  return quickens ? tween(START_SPEED, TOP_SPEED, ticks / TOP_SPEED_TICKS) : START_SPEED;
}

export function widthOf({ kind, count }: Obstacle): number {
  return OBSTACLES[kind].width * count;
}

/** The nearest obstacle that the dinosaur has not left behind. */
export function nextObstacle({ obstacles }: Readonly<DinoState>): Obstacle | undefined {
  return obstacles.find((obstacle) => obstacle.x + widthOf(obstacle) > DINO_X);
}

function moveDino(state: DinoState, action: number, emit?: (event: DinoEvent) => void): void {
  const { ticks, height } = JUMPS[state.jump];
  const gravity = (8 * height) / (ticks * ticks);
  if (state.y === 0) {
    state.ducking = action === DUCK;
    if (action !== JUMP) return;
    state.rise = (4 * height) / ticks;
    emit?.('jumped');
  } else if (state.jump === 'variable') {
    if (action === DUCK) state.rise = Math.min(state.rise, -DROP_SPEED);
    else if (action === RUN && state.y >= MIN_RISE) state.rise = Math.min(state.rise, CUT_RISE_SPEED);
  }
  state.y += state.rise - gravity / 2;
  state.rise -= gravity;
  // The 0.001 allows for rounding errors, so that a full jump always lasts the same number of ticks.
  if (state.y > 0.001) return;
  state.y = state.rise = 0;
  state.ducking = action === DUCK;
  emit?.('landed');
}

function newObstacle(state: DinoState, random: Random): Obstacle {
  const x = TOUCHSCREEN.width;
  const varied = state.variety === 'varied';
  if ((!varied || state.ticks >= FIRST_BIRD_TICKS) && random.below(4) === 0) {
    const y = varied ? random.pick(Object.values(BIRD_HEIGHTS)) : BIRD_HEIGHTS.middle;
    return { kind: 'pterodactyl', x, y, count: 1 };
  }
  const kind = random.pick(CACTI);
  const allowance =
    Math.floor((speedOf(state) - START_SPEED) / SPEED_PER_CACTUS) + (kind === 'saguaro' ? 1 : 2);
  return { kind, x, y: 0, count: varied ? random.between(1, Math.min(3, allowance)) : 1 };
}

function moveWorld(state: DinoState, random: Random): void {
  const { obstacles } = state;
  const speed = speedOf(state);
  state.distance += speed;
  for (const obstacle of obstacles) obstacle.x -= speed;
  if (obstacles[0] && obstacles[0].x + widthOf(obstacles[0]) < 0) obstacles.shift();
  if (--state.ticksToNext > 0) return;
  const obstacle = newObstacle(state, random);
  const jumpTicks = JUMPS[state.jump].ticks;
  obstacles.push(obstacle);
  state.ticksToNext =
    Math.ceil(widthOf(obstacle) / speed) + jumpTicks + SPARE_TICKS + random.below(jumpTicks + 10);
}

function touches(state: DinoState, dino: Body, obstacle: Obstacle): boolean {
  if (obstacle.x >= DINO_X + dino.width) return false;
  const body = OBSTACLES[obstacle.kind];
  const extraWidth = (obstacle.count - 1) * body.width;
  for (const own of dino[state.boxes]) {
    for (const other of body[state.boxes]) {
      const dx = obstacle.x + other.x - DINO_X - own.x;
      const dy = obstacle.y + other.y - state.y - own.y;
      const seenFromOwn = { x: dx, y: dy, width: other.width + extraWidth, height: other.height };
      if (overlaps({ x: 0, y: 0, width: own.width, height: own.height }, seenFromOwn)) return true;
    }
  }
  return false;
}

export const rules: Rules<DinoState, DinoOptions, DinoEvent> = {
  revision: 1,
  actions: ['run', 'jump', 'duck'],

  start: ({ quickens, jump, boxes, obstacles }) => ({
    quickens,
    jump,
    boxes,
    variety: obstacles,
    ticks: 0,
    distance: 0,
    y: 0,
    rise: 0,
    ducking: false,
    obstacles: [],
    ticksToNext: CLEAR_START_TICKS[obstacles],
    crashed: false,
  }),

  allows: () => true,

  apply(state, action, random, emit) {
    state.ticks++;
    moveDino(state, action, emit);
    moveWorld(state, random);
    for (const obstacle of state.obstacles) {
      state.crashed ||= touches(state, state.ducking ? DUCKING : STANDING, obstacle);
    }
    if (state.crashed) emit?.('crashed');
  },

  outcome: (state) => (state.crashed ? 'lost' : 'playing'),
  score: (state) => Math.floor(state.ticks / TICKS_PER_POINT),
};
