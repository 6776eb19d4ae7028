import {
  type Box,
  type Button,
  buttonGrid,
  type Circle,
  type Color,
  type Device,
  type Input,
  isPressed,
  PALETTE,
} from 'tickcade';

type Size = Pick<Device, 'width' | 'height'>;

export interface Pad {
  color: Color;
  hz: number;
  buttons: readonly Button[];
}

// The arrow keys match the pads turned by 45 degrees: Up is the top left pad, and so on clockwise.
export const PADS: readonly Pad[] = [
  { color: PALETTE.scarlet, hz: 310, buttons: ['1', 'up'] },
  { color: PALETTE.blue, hz: 209, buttons: ['2', 'right'] },
  { color: PALETTE.green, hz: 415, buttons: ['3', 'left'] },
  { color: PALETTE.yellow, hz: 252, buttons: ['4', 'down'] },
];

/** The pads fill the screen, whichever way it stands. */
export function padBoxes({ width, height }: Size): Box[] {
  return buttonGrid(['1', '2', '3', '4'], 2, { x: 4, y: 4, width: width - 8, height: height - 8 }, 6);
}

/** The disc in the middle, which is no pad. */
export function hubOf({ width, height }: Size): Circle {
  return { x: width / 2, y: height / 2, radius: 42 };
}

/** The pads that went down in this tick, in order. */
export function pressedPads({ input, device }: { input: Input; device: Device }): number[] {
  const pads = input.pressed.map((button) => PADS.findIndex((pad) => pad.buttons.includes(button)));
  if (!isPressed(input, hubOf(device))) pads.push(padBoxes(device).findIndex((box) => isPressed(input, box)));
  return pads.filter((pad) => pad >= 0);
}
