import { type Action, type Button, type Input, TOUCHSCREEN } from 'tickcade';
import type { SnakeOptions } from './options.ts';
import { DIRECTIONS } from './rules.ts';

const SWIPE_PIXELS = 12;

/** Where the finger was when it landed or last steered. */
export interface Gesture {
  x: number;
  y: number;
  swiped: boolean;
}

function directionOf(dx: number, dy: number): Action {
  if (Math.abs(dx) > Math.abs(dy)) return DIRECTIONS.indexOf(dx > 0 ? 'right' : 'left');
  return DIRECTIONS.indexOf(dy > 0 ? 'down' : 'up');
}

/** The screen's diagonals make four regions. */
function regionOf({ x, y }: Input['touch']): Action {
  return directionOf(x / TOUCHSCREEN.width - 0.5, y / TOUCHSCREEN.height - 0.5);
}

function touchTurn(
  gesture: Gesture,
  { touch }: Input,
  steering: SnakeOptions['steering'],
): Action | undefined {
  if (steering === 'regions') return touch.pressed ? regionOf(touch) : undefined;
  if (touch.pressed) Object.assign(gesture, { x: touch.x, y: touch.y, swiped: false });
  if (!touch.held && !touch.released) return undefined;
  const dx = touch.x - gesture.x;
  const dy = touch.y - gesture.y;
  if (Math.max(Math.abs(dx), Math.abs(dy)) >= SWIPE_PIXELS) {
    // Measuring on from here lets one stroke steer round several corners.
    Object.assign(gesture, { x: touch.x, y: touch.y, swiped: true });
    return directionOf(dx, dy);
  }
  return touch.released && !gesture.swiped ? regionOf(touch) : undefined;
}

/** The directions that the player asked for in this tick, in order. */
export function askedTurns(gesture: Gesture, input: Input, steering: SnakeOptions['steering']): Action[] {
  const buttons: readonly Button[] = DIRECTIONS;
  const byKey = input.pressed.map((button) => buttons.indexOf(button));
  return [...byKey, touchTurn(gesture, input, steering) ?? -1].filter((direction) => direction >= 0);
}
