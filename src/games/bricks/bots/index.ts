import { type Bot, type Random, TICKS_PER_SECOND, wrap } from 'tickcade';
import { offsetFor } from '../ball.ts';
import {
  type Ball,
  BRICK_WIDTH,
  type BricksState,
  brickBox,
  FIELD_WIDTH,
  LAYOUTS,
  paddleWidth,
  RADIUS,
} from '../field.ts';
import { canFire } from '../powers.ts';
import { aimAt, BOX_STEP, FIRE, holdsBall, LEFT, RIGHT, WAIT } from '../rules.ts';
import { REPEAT_TICKS } from '../steering.ts';

const HOLD_TICKS = 45;
/** With this many ticks before the ball arrives, there is time to fetch a capsule. */
const SPARE_TICKS = 30;

/** Where and when a ball will be level with the paddle, bouncing off the sides only. */
function landing(state: Readonly<BricksState>, ball: Ball): { x: number; ticks: number } {
  const drop = LAYOUTS[state.paddle].paddleY - RADIUS - ball.y;
  if (ball.dy <= 0 || drop < -RADIUS) return { x: ball.x, ticks: Number.MAX_SAFE_INTEGER };
  const span = FIELD_WIDTH - 2 * RADIUS;
  const unfolded = wrap(ball.x - RADIUS + (ball.dx * drop) / ball.dy, 2 * span);
  return {
    x: RADIUS + span - Math.abs(span - unfolded),
    ticks: ((drop / ball.dy) * TICKS_PER_SECOND) / state.speed,
  };
}

/** Where on the paddle to take a ball at `x`: mostly so as to send it at a brick, and sometimes anywhere. */
function chooseOffset(state: Readonly<BricksState>, x: number, random: Random): number {
  if (state.bounce === 'mirror') return 0;
  if (random.below(4) === 0) return random.between(-80, 80) / 100;
  const brick = brickBox(random.pick(state.bricks.flatMap((hits, index) => (hits > 0 ? [index] : []))));
  const dx = brick.x + BRICK_WIDTH / 2 - x;
  const dy = LAYOUTS[state.paddle].paddleY - brick.y;
  return 0.9 * offsetFor(dx / Math.sqrt(dx * dx + dy * dy));
}

/** Meets the ball that lands first, and fetches capsules when there is time. */
export const auto: Bot<BricksState> = (random) => {
  let ticks = 0;
  let heldTicks = 0;
  let offset: number | undefined;
  return (state) => {
    ticks++;
    heldTicks = holdsBall(state) ? heldTicks + 1 : 0;
    if (heldTicks > HOLD_TICKS || (heldTicks === 0 && canFire(state))) return FIRE;
    const [first] = state.balls
      .filter((ball) => ball.held === null)
      .map((ball) => landing(state, ball))
      .sort((a, b) => a.ticks - b.ticks);
    if (!first) return WAIT;
    if (state.paddle === 'boxes') {
      if (ticks % REPEAT_TICKS !== 0 || Math.abs(first.x - state.paddleX) <= BOX_STEP / 2) return WAIT;
      return first.x < state.paddleX ? LEFT : RIGHT;
    }
    const isNear = first.ticks < SPARE_TICKS;
    offset = isNear ? (offset ?? chooseOffset(state, first.x, random)) : undefined;
    const x = isNear ? first.x - ((offset ?? 0) * paddleWidth(state)) / 2 : (state.capsules[0]?.x ?? first.x);
    // Slowing down near the spot looks more human, and still arrives in time.
    return aimAt(state.paddleX + (x - state.paddleX) / Math.max(1, Math.min(8, first.ticks / 3)));
  };
};
