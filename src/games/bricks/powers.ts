import { type Random, TICKS_PER_SECOND } from 'tickcade';
import { pointBall } from './ball.ts';
import {
  type BricksState,
  type CapsuleKind,
  CEILING,
  COLUMNS,
  columnAt,
  type Emit,
  LAYOUTS,
  paddleBox,
  rowAt,
} from './field.ts';
import { hitBrick } from './wall.ts';

export const CAPSULE = { width: 19, height: 11, fall: 1.1 };
export const BOLT_SPEED = 5;
export const POWER_TICKS = {
  wide: 20 * TICKS_PER_SECOND,
  catch: 15 * TICKS_PER_SECOND,
  laser: 8 * TICKS_PER_SECOND,
};
const CAPSULE_SCORE = 5;
const RELOAD_TICKS = 24;
const SLOWEST = 110;
const MAX_LIVES = 9;
const MAX_BALLS = 3;

function splitBall({ balls }: BricksState): void {
  const [source] = balls;
  while (source && balls.length < MAX_BALLS) {
    const twin = { ...source, held: null };
    // One twin mirrors the ball, and the other takes a clearly different slope.
    const otherSlope = Math.abs(source.dx) > 0.55 ? 0.3 : 0.8;
    pointBall(twin, balls.length === 1 ? -source.dx : Math.sign(source.dx) * otherSlope, -1);
    balls.push(twin);
  }
}

function collect(state: BricksState, kind: CapsuleKind): void {
  state.score += CAPSULE_SCORE;
  if (kind === 'life') state.lives = Math.min(MAX_LIVES, state.lives + 1);
  else if (kind === 'slow')
    state.speed = Math.min(state.speed, Math.max(SLOWEST, Math.round(state.speed * 0.7)));
  else if (kind === 'triple') splitBall(state);
  else Object.assign(state, { power: kind, powerTicks: POWER_TICKS[kind] });
}

export function moveCapsules(state: BricksState, emit: Emit): void {
  if (state.capsules.length === 0) return;
  const paddle = paddleBox(state);
  state.capsules = state.capsules.filter((capsule) => {
    capsule.y += CAPSULE.fall;
    const isLevel = capsule.y + CAPSULE.height > paddle.y && capsule.y < paddle.y + paddle.height;
    if (!isLevel || Math.abs(capsule.x - state.paddleX) > (paddle.width + CAPSULE.width) / 2) {
      return capsule.y < LAYOUTS[state.paddle].floor;
    }
    collect(state, capsule.kind);
    emit?.({ type: 'capsule', kind: capsule.kind });
    return false;
  });
}

export function canFire({ power, reload }: Readonly<BricksState>): boolean {
  return power === 'laser' && reload === 0;
}

export function fireLaser(state: BricksState, emit: Emit): void {
  const { x, y, width } = paddleBox(state);
  state.bolts.push({ x: x + 3, y }, { x: x + width - 3, y });
  state.reload = RELOAD_TICKS;
  emit?.({ type: 'fired' });
}

/** A bolt moves less than a brick's height in a tick, so it skips none. */
export function moveBolts(state: BricksState, random: Random, emit: Emit): void {
  if (state.reload > 0) state.reload--;
  if (state.bolts.length === 0) return;
  state.bolts = state.bolts.filter((bolt) => {
    bolt.y -= BOLT_SPEED;
    const index = rowAt(bolt.y) * COLUMNS + columnAt(bolt.x);
    if (!state.bricks[index]) return bolt.y > CEILING;
    hitBrick(state, index, random, emit);
    return false;
  });
}
