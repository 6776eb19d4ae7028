import { clamp, lerp, type Random, TICKS_PER_SECOND } from 'tickcade';
import {
  type Ball,
  type BricksState,
  type Emit,
  FIELD_WIDTH,
  LAYOUTS,
  paddleBox,
  paddleWidth,
  RADIUS,
} from './field.ts';
import { type Contact, EDGE, firstContacts, PADDLE, TOLERANCE } from './sweep.ts';
import { hitBrick } from './wall.ts';

// The sideways part of an aimed ball's direction: just over 10 degrees off vertical, and 20 off horizontal.
const MIN_SIDEWAYS = 0.175;
const MAX_SIDEWAYS = 0.939;
/** From the very end of the paddle. */
const WIDEST_AIM = 0.88;

const TOP_SPEED = 230;
const SPEED_PER_HIT = 1;
/** A ball that has touched nothing useful for this long leaves every bounce at a new, steep angle. */
const IDLE_TICKS = 3 * TICKS_PER_SECOND;
const IDLE_SIDEWAYS = 0.6;
/** With no brick damaged for this long, one bounce is nudged, which breaks loops that include the paddle. */
const STALE_TICKS = 7 * TICKS_PER_SECOND;
/** Less room than this beside the paddle would trap the ball against the edge. */
const MIN_ROOM = 2 * RADIUS + 2;

/** Points the ball, within the angle limits. `sideways` and `down` give the signs. */
export function pointBall(ball: Ball, sideways: number, down: number): void {
  const size = clamp(Math.abs(sideways), MIN_SIDEWAYS, MAX_SIDEWAYS);
  ball.dx = sideways < 0 ? -size : size;
  ball.dy = (down > 0 ? 1 : -1) * Math.sqrt(1 - size * size);
}

/** Where on the paddle a ball must land to leave with this sideways part, from -1 to 1. */
export function offsetFor(sideways: number): number {
  return (
    Math.sign(sideways) * clamp((Math.abs(sideways) - MIN_SIDEWAYS) / (WIDEST_AIM - MIN_SIDEWAYS), 0.05, 1)
  );
}

export function aimOffPaddle(state: BricksState, ball: Ball): void {
  const offset = clamp((ball.x - state.paddleX) / (paddleWidth(state) / 2), -1, 1);
  pointBall(ball, Math.sign(offset || ball.dx || 1) * lerp(MIN_SIDEWAYS, WIDEST_AIM, Math.abs(offset)), -1);
}

function speedUp(state: BricksState): void {
  if (state.bounce === 'aimed' && state.speed < TOP_SPEED) state.speed += SPEED_PER_HIT;
}

function leavePaddleTop(state: BricksState, ball: Ball, emit: Emit): void {
  ball.idle = 0;
  ball.dy = -Math.abs(ball.dy);
  if (state.bounce === 'aimed') aimOffPaddle(state, ball);
  if (state.power === 'catch') ball.held = ball.x - state.paddleX;
  speedUp(state);
  emit?.({ type: 'paddle' });
}

/** Moves a ball that the paddle has slid into out by the shortest way that has room. */
export function pushOutOfPaddle(state: BricksState, ball: Ball, emit: Emit): void {
  const { x, y, width, height } = paddleBox(state);
  const up = ball.y + RADIUS - y;
  const down = y + height + RADIUS - ball.y;
  if (up <= TOLERANCE || down <= TOLERANCE) return;
  const left = x < MIN_ROOM ? Infinity : ball.x + RADIUS - x;
  const right = FIELD_WIDTH - x - width < MIN_ROOM ? Infinity : x + width + RADIUS - ball.x;
  const shortest = Math.min(up, down, left, right);
  if (shortest <= TOLERANCE) return;
  if (shortest === up) {
    ball.y = y - RADIUS;
    leavePaddleTop(state, ball, emit);
  } else if (shortest === down) {
    ball.y = y + height + RADIUS;
    ball.dy = Math.abs(ball.dy);
  } else {
    const side = shortest === left ? -1 : 1;
    ball.x += side * shortest;
    ball.dx = side * Math.abs(ball.dx);
    emit?.({ type: 'wall' });
  }
}

function keepLively(state: BricksState, ball: Ball, random: Random): void {
  let sideways = Math.abs(ball.dx);
  if (ball.idle >= IDLE_TICKS) {
    sideways = lerp(MIN_SIDEWAYS, IDLE_SIDEWAYS, random.below(100) / 100);
  } else if (state.stale >= STALE_TICKS) {
    sideways += ((sideways > 0.55 ? -1 : 1) * random.between(6, 12)) / 100;
    state.stale = 0;
  }
  pointBall(ball, ball.dx < 0 ? -sideways : sideways, ball.dy);
}

function bounce(state: BricksState, ball: Ball, { solid, face }: Contact, random: Random, emit: Emit): void {
  if (face !== 'end') ball.dx = -ball.dx;
  if (face !== 'side') ball.dy = -ball.dy;
  if (solid === PADDLE && face !== 'side' && ball.dy < 0) {
    leavePaddleTop(state, ball, emit);
    return;
  }
  if (solid === EDGE || solid === PADDLE) {
    emit?.({ type: 'wall' });
  } else if (hitBrick(state, solid, random, emit)) {
    ball.idle = 0;
    speedUp(state);
  }
  // On the original wall, a mirrored ball reaches every brick in the end. On the others it can loop for ever.
  if (state.bounce === 'aimed' || state.level !== 'wall') keepLively(state, ball, random);
}

/** Moves the ball for one tick, one bounce at a time, so that it never passes through anything. False if it is lost. */
export function flyBall(state: BricksState, ball: Ball, random: Random, emit: Emit): boolean {
  let reach = state.speed / TICKS_PER_SECOND;
  ball.idle++;
  while (reach > 0 && ball.held === null) {
    const contacts = firstContacts(state, ball, reach);
    const distance = contacts[0]?.distance ?? reach;
    ball.x += ball.dx * distance;
    ball.y += ball.dy * distance;
    reach -= distance;
    for (const contact of contacts) bounce(state, ball, contact, random, emit);
  }
  if (ball.y + RADIUS <= LAYOUTS[state.paddle].floor) return true;
  emit?.({ type: 'ballLost', x: ball.x });
  return false;
}
