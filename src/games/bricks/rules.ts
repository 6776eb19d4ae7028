import { type Action, clamp, type Random, type Rules } from 'tickcade';
import { aimOffPaddle, flyBall, pushOutOfPaddle } from './ball.ts';
import {
  type BricksEvent,
  type BricksState,
  type Emit,
  FIELD_WIDTH,
  LAYOUTS,
  paddleWidth,
  RADIUS,
} from './field.ts';
import { type LevelId, levelAfter, tourIndex } from './levels.ts';
import type { BricksOptions } from './options.ts';
import { canFire, fireLaser, moveBolts, moveCapsules } from './powers.ts';
import { buildWall } from './wall.ts';

/** Each action lasts one tick. `fire` lets go of a resting ball where it points, or else shoots the laser. */
export const WAIT = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const SERVE_LEFT = 3;
export const SERVE_RIGHT = 4;
export const FIRE = 5;
const FIRST_AIM = 6;

/** Sends the paddle's middle toward `x`. */
export function aimAt(x: number): Action {
  return FIRST_AIM + clamp(Math.round(x), 0, FIELD_WIDTH);
}

export const BOX_STEP = 20;
/** Pixels a tick, for a paddle that follows. */
const PADDLE_SPEED = 20;
const MIRROR_SPEED = 70 * Math.SQRT2;
const AIMED_SPEED = 135;
const SPEED_PER_LEVEL = 2;

export function holdsBall({ balls }: Readonly<BricksState>): boolean {
  return balls.some((ball) => ball.held !== null);
}

/** Everything that starts afresh with each ball. */
function newServe(
  { paddle, bounce, level, paddleX }: Pick<BricksState, 'paddle' | 'bounce' | 'level' | 'paddleX'>,
  random: Random,
): Pick<
  BricksState,
  'balls' | 'speed' | 'serving' | 'stale' | 'capsules' | 'power' | 'powerTicks' | 'bolts' | 'reload'
> {
  // The ball starts a random distance from the middle, so that games take different paths.
  const held = random.pick([-1, 1]) * random.between(3, 12);
  const y = LAYOUTS[paddle].paddleY - RADIUS;
  return {
    balls: [{ x: paddleX + held, y, dx: Math.sign(held) * Math.SQRT1_2, dy: -Math.SQRT1_2, held, idle: 0 }],
    speed: bounce === 'mirror' ? MIRROR_SPEED : AIMED_SPEED + SPEED_PER_LEVEL * Math.max(0, tourIndex(level)),
    serving: true,
    stale: 0,
    capsules: [],
    power: null,
    powerTicks: 0,
    bolts: [],
    reload: 0,
  };
}

function release(state: BricksState, action: Action, emit: Emit): void {
  for (const ball of state.balls) {
    if (ball.held === null) continue;
    ball.held = null;
    if (state.bounce === 'aimed') aimOffPaddle(state, ball);
    if (action !== FIRE) ball.dx = (action === SERVE_LEFT ? -1 : 1) * Math.abs(ball.dx);
  }
  state.serving = false;
  emit?.({ type: 'served' });
}

function nextPaddleX(state: Readonly<BricksState>): number {
  const half = paddleWidth(state) / 2;
  const step = clamp(state.aim - state.paddleX, -PADDLE_SPEED, PADDLE_SPEED);
  return clamp(state.paddleX + step, half, FIELD_WIDTH - half);
}

export function isPaddleMoving(state: Readonly<BricksState>): boolean {
  return nextPaddleX(state) !== state.paddleX;
}

function movePaddle(state: BricksState, action: Action, emit: Emit): void {
  if (action === LEFT || action === RIGHT)
    state.aim = state.paddleX + (action === LEFT ? -BOX_STEP : BOX_STEP);
  else if (action >= FIRST_AIM) state.aim = action - FIRST_AIM;
  state.paddleX = nextPaddleX(state);
  for (const ball of state.balls) {
    if (ball.held === null) pushOutOfPaddle(state, ball, emit);
    else ball.x = clamp(state.paddleX + ball.held, RADIUS, FIELD_WIDTH - RADIUS);
  }
}

function startLevel(state: BricksState, level: LevelId, random: Random): void {
  Object.assign(state, buildWall(level));
  Object.assign(state, newServe(state, random));
}

function settle(state: BricksState, random: Random, emit: Emit): void {
  if (state.bricksLeft === 0) {
    const next = levelAfter(state.level);
    if (next) startLevel(state, next, random);
    else state.outcome = 'won';
    emit?.({ type: 'cleared' });
  } else if (state.balls.length === 0) {
    if (--state.lives > 0) Object.assign(state, newServe(state, random));
    else state.outcome = 'lost';
    emit?.({ type: 'lifeLost' });
  }
}

export const rules: Rules<BricksState, BricksOptions, BricksEvent> = {
  revision: 1,
  actions: [
    ...['wait', 'left', 'right', 'serve left', 'serve right', 'fire'],
    ...Array.from({ length: FIELD_WIDTH + 1 }, (_, x) => `aim ${x}`),
  ],

  start({ level, lives, capsules, paddle, bounce }, random) {
    const paddleX = FIELD_WIDTH / 2;
    return {
      paddle,
      bounce,
      lives,
      dropsCapsules: capsules,
      ...buildWall(level),
      paddleX,
      aim: paddleX,
      ...newServe({ paddle, bounce, level, paddleX }, random),
      score: 0,
      outcome: 'playing',
    };
  },

  allows(state, action) {
    if (action === WAIT) return true;
    if (action >= FIRST_AIM) return state.paddle === 'follows';
    if (action === LEFT || action === RIGHT) return state.paddle === 'boxes';
    return holdsBall(state) || (action === FIRE && canFire(state));
  },

  apply(state, action, random, emit) {
    if (action >= SERVE_LEFT && action <= FIRE) {
      if (holdsBall(state)) release(state, action, emit);
      else fireLaser(state, emit);
    }
    if (state.power && --state.powerTicks === 0) state.power = null;
    // Capsules come first: a paddle that one widens must be fitted to the field before a ball meets it.
    moveCapsules(state, emit);
    if (!state.serving && state.power !== 'catch' && holdsBall(state)) release(state, FIRE, emit);
    movePaddle(state, action, emit);
    if (state.serving) return;
    state.stale++;
    moveBolts(state, random, emit);
    const { balls } = state;
    for (let index = balls.length - 1; index >= 0; index--) {
      const ball = balls[index];
      if (ball?.held === null && !flyBall(state, ball, random, emit)) balls.splice(index, 1);
    }
    settle(state, random, emit);
  },

  outcome: (state) => state.outcome,
  score: (state) => state.score,
};
