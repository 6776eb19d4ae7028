import { type Action, type Button, directionOf, type Input, TOUCHSCREEN } from 'tickcade';
import type { SnakeOptions } from './options.ts';
import { DIRECTIONS } from './rules.ts';

const SWIPE_PIXELS = 12;

/** Where the finger was when it landed or last steered. */
export interface Gesture {
  x: number;
  y: number;
  phase: 'none' | 'landed' | 'swiped';
}

/** The screen's diagonals make four regions. */
function regionOf({ x, y }: Input['touch']): Button {
  return directionOf(x / TOUCHSCREEN.width - 0.5, y / TOUCHSCREEN.height - 0.5);
}

function touchTurn(
  gesture: Gesture,
  { touch }: Input,
  steering: SnakeOptions['steering'],
): Button | undefined {
  if (steering === 'regions') return touch.pressed ? regionOf(touch) : undefined;
  if (touch.pressed) Object.assign(gesture, { x: touch.x, y: touch.y, phase: 'landed' });
  const { phase } = gesture;
  const dx = touch.x - gesture.x;
  const dy = touch.y - gesture.y;
  const isSwipe = phase !== 'none' && Math.max(Math.abs(dx), Math.abs(dy)) >= SWIPE_PIXELS;
  // Measuring on from here lets one stroke steer round several corners.
  if (isSwipe) Object.assign(gesture, { x: touch.x, y: touch.y, phase: 'swiped' });
  if (!touch.held) gesture.phase = 'none';
  if (isSwipe) return directionOf(dx, dy);
  return touch.released && phase === 'landed' ? regionOf(touch) : undefined;
}

/** The directions that the player asked for in this tick, in order. */
export function askedTurns(gesture: Gesture, input: Input, steering: SnakeOptions['steering']): Action[] {
  const buttons: readonly (Button | undefined)[] = DIRECTIONS;
  const asked = [...input.pressed, touchTurn(gesture, input, steering)];
  return asked.map((button) => buttons.indexOf(button)).filter((direction) => direction >= 0);
}
