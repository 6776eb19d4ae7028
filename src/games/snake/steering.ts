import {
  type Action,
  type Button,
  boxContains,
  type Device,
  directionOf,
  type Input,
  type Touch,
} from 'tickcade';
import type { SnakeOptions } from './options.ts';
import { DIRECTIONS } from './rules.ts';
import { boardDirection } from './turning.ts';

const SWIPE_PIXELS = 12;
/** A finger that lifts after moving this far has swiped too, and has not tapped. */
const FLICK_PIXELS = 5;

/** Where the finger was when it landed or last steered. */
export interface Gesture {
  x: number;
  y: number;
  phase: 'none' | 'landed' | 'swiped';
}

interface Steering {
  input: Input;
  device: Device;
  options: Pick<SnakeOptions, 'steering'>;
}

/** The screen's diagonals make four regions. */
function regionOf(touch: Touch, { width, height }: Device): Button | undefined {
  const isOnScreen = boxContains({ x: 0, y: 0, width, height }, touch);
  return isOnScreen ? directionOf(touch.x / width - 0.5, touch.y / height - 0.5) : undefined;
}

function touchTurn(gesture: Gesture, { input: { touch }, device, options }: Steering): Button | undefined {
  if (options.steering === 'regions') return touch.pressed ? regionOf(touch, device) : undefined;
  if (touch.pressed) Object.assign(gesture, { x: touch.x, y: touch.y, phase: 'landed' });
  const { phase } = gesture;
  const dx = touch.x - gesture.x;
  const dy = touch.y - gesture.y;
  const isOnlyStroke = touch.released && phase === 'landed';
  const isSwipe =
    phase !== 'none' && Math.max(Math.abs(dx), Math.abs(dy)) >= (isOnlyStroke ? FLICK_PIXELS : SWIPE_PIXELS);
  // Measuring on from here lets one stroke steer round several corners.
  if (isSwipe) Object.assign(gesture, { x: touch.x, y: touch.y, phase: 'swiped' });
  if (!touch.held) gesture.phase = 'none';
  if (isSwipe) return directionOf(dx, dy);
  return isOnlyStroke ? regionOf(touch, device) : undefined;
}

/** The directions on the board that the player asked for in this tick, in order. */
export function askedTurns(gesture: Gesture, steering: Steering): Action[] {
  const buttons: readonly (Button | undefined)[] = DIRECTIONS;
  return [...steering.input.pressed, touchTurn(gesture, steering)]
    .filter((button) => buttons.includes(button))
    .map((button) => boardDirection(steering.device, buttons.indexOf(button)));
}
