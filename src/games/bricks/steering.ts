import {
  type Action,
  boxContains,
  button,
  clamp,
  type Input,
  isHeld,
  isPressed,
  TOUCHSCREEN,
  type Touch,
  ticksFor,
} from 'tickcade';
import { type BricksState, FIELD_WIDTH, paddleWidth } from './field.ts';
import { canFire } from './powers.ts';
import { aimAt, FIRE, holdsBall, LEFT, RIGHT, SERVE_LEFT, SERVE_RIGHT, WAIT } from './rules.ts';

export const LEFT_BOX = button('<', 0, 204, 160, 36);
export const RIGHT_BOX = button('>', 160, 204, 160, 36);
export const REPEAT_TICKS = ticksFor(100);

// A held key starts slowly, so that a tap can place the paddle finely.
const KEY_SPEED = { start: 2, gain: 0.5, top: 6 };

/** Beside the screen, the paddle moves this many times as far as the finger, so that a thumb need not stretch. */
const DRAG_GAIN = 2;

export interface Grip {
  /** The side that is being pushed: -1, 0 or 1. */
  side: number;
  /** Ticks for which it has been. */
  age: number;
  /** Where the finger or mouse wants the paddle, until the rules have been told. */
  target: number | null;
  /** Where a finger that landed beside the screen was last. */
  dragX: number | null;
  /** The touch began while the ball was resting, so lifting it lets the ball go. */
  armed: boolean;
}

function pushedSide(input: Input, hasBoxes: boolean): number {
  if (hasBoxes && input.touch.held) return Number(isHeld(input, RIGHT_BOX)) - Number(isHeld(input, LEFT_BOX));
  // Of two keys, the later one wins.
  const key = input.held.findLast((button) => button === 'left' || button === 'right');
  return key === undefined ? 0 : key === 'left' ? -1 : 1;
}

function withBoxes(grip: Grip, state: Readonly<BricksState>, { pressed, touch }: Input): Action {
  if (state.serving) {
    if (touch.pressed) return touch.x < FIELD_WIDTH / 2 ? SERVE_LEFT : SERVE_RIGHT;
    if (pressed.includes('left')) return SERVE_LEFT;
    return pressed.includes('right') ? SERVE_RIGHT : WAIT;
  }
  if (grip.side !== 0 && grip.age % REPEAT_TICKS === 0) return grip.side < 0 ? LEFT : RIGHT;
  return touch.held && canFire(state) ? FIRE : WAIT;
}

function following(grip: Grip, state: Readonly<BricksState>, { touch }: Input): Action {
  if (touch.held && canFire(state) && !holdsBall(state)) return FIRE;
  const { start, gain, top } = KEY_SPEED;
  const x =
    grip.side === 0 ? grip.target : state.paddleX + grip.side * Math.min(top, start + gain * grip.age);
  grip.target = null;
  return x === null || aimAt(x) === aimAt(state.aim) ? WAIT : aimAt(x);
}

/** On the screen, the paddle goes to the finger. Beside it, the finger pushes the paddle from where it is. */
function followFinger(grip: Grip, state: Readonly<BricksState>, touch: Touch): void {
  if (touch.pressed) grip.dragX = boxContains({ x: 0, y: 0, ...TOUCHSCREEN }, touch) ? null : touch.x;
  if (grip.dragX === null) {
    if (touch.moved || touch.pressed) grip.target = touch.x;
    return;
  }
  const half = paddleWidth(state) / 2;
  const from = clamp(grip.target ?? state.aim, half, FIELD_WIDTH - half);
  if (touch.moved) grip.target = from + DRAG_GAIN * (touch.x - grip.dragX);
  grip.dragX = touch.held ? touch.x : null;
}

export function wantedAction(grip: Grip, state: Readonly<BricksState>, input: Input): Action {
  const { touch } = input;
  const hasBoxes = state.paddle === 'boxes';
  const side = pushedSide(input, hasBoxes);
  grip.age = side === grip.side && !touch.pressed ? grip.age + 1 : 0;
  grip.side = side;
  followFinger(grip, state, touch);
  if (touch.pressed) grip.armed = true;

  if (holdsBall(state)) {
    if (isPressed(input, 'a', 'up') || (touch.released && grip.armed)) return FIRE;
  } else {
    grip.armed = state.power === 'catch';
    if (canFire(state) && isHeld(input, 'a', 'up')) return FIRE;
  }
  return hasBoxes ? withBoxes(grip, state, input) : following(grip, state, input);
}
