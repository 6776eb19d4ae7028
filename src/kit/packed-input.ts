import { clamp } from '../common/arithmetic.ts';
import type { Action } from '../engine/game.ts';
import { type Button, EXTRA_BUTTONS, type PlayerInput, type Touch } from '../engine/input.ts';
import type { Point } from '../graphics/box.ts';
import { TOUCHSCREEN } from '../graphics/devices.ts';
import type { SimpleGame } from './definition.ts';

// Replays hold these numbers, so the layout is fixed: a bit for each button, one for the finger, then the place
// along the screen's long side, and along its short side.
const PACKED_BUTTONS: readonly Button[] = [
  'up',
  'down',
  'left',
  'right',
  'a',
  'b',
  '1',
  '2',
  '3',
  '4',
  'green',
  'red',
  // These four do not fit in a tick's action, only in a player's channel.
  ...EXTRA_BUTTONS,
];
export const TOUCH_SHIFT = 12;
const FINGER = 1 << TOUCH_SHIFT;
const X_SHIFT = 13;
const Y_SHIFT = 22;

export const PACKED_RANGE = TOUCHSCREEN.height << Y_SHIFT;

type Packed = Pick<SimpleGame, 'device'>;

/** An upright game's x and y change places, both on the way in and on the way out. */
function longSideFirst({ device }: Packed, point: Point): Point {
  return device === 'upright' ? { x: point.y, y: point.x } : point;
}

export function isPackable(name: unknown): name is Button {
  return PACKED_BUTTONS.includes(name as Button);
}

export function buttonBits(held: readonly Button[]): number {
  return held.reduce(
    (bits, button) => (isPackable(button) ? bits | (1 << PACKED_BUTTONS.indexOf(button)) : bits),
    0,
  );
}

/** One tick's input as an action. What was pressed or released follows from the action before. */
export function packInput(game: Packed, held: readonly Button[], point: Point, isTouching: boolean): Action {
  const { x, y } = longSideFirst(game, point);
  const bits = (buttonBits(held) % FINGER) | (isTouching ? FINGER : 0);
  const column = clamp(x, 0, TOUCHSCREEN.width - 1);
  return bits | (column << X_SHIFT) | (clamp(y, 0, TOUCHSCREEN.height - 1) << Y_SHIFT);
}

function buttonsIn(bits: number): Button[] {
  return bits ? PACKED_BUTTONS.filter((_, bit) => bits & (1 << bit)) : [];
}

export function buttonsFrom(bits: number, before: number): Omit<PlayerInput, 'touch'> {
  return { held: buttonsIn(bits), pressed: buttonsIn(bits & ~before), released: buttonsIn(before & ~bits) };
}

export function unpackTouch(game: Packed, action: Action, before: Action): Touch {
  const { x, y } = longSideFirst(game, { x: (action >> X_SHIFT) & 0x1ff, y: action >> Y_SHIFT });
  return {
    x,
    y,
    held: (action & FINGER) > 0,
    pressed: (action & ~before & FINGER) > 0,
    released: (before & ~action & FINGER) > 0,
    moved: action >> X_SHIFT !== before >> X_SHIFT,
  };
}
