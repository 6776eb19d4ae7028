import { at, type Box, type Button, buttonGrid, type Color, type Input, isPressed, PALETTE } from 'tickcade';

export interface Pad extends Box {
  color: Color;
  hz: number;
  buttons: readonly Button[];
}

const BOXES = buttonGrid(['1', '2', '3', '4'], 2, { x: 4, y: 4, width: 312, height: 232 }, 6);

// The arrow keys match the pads turned by 45 degrees: Up is the top left pad, and so on clockwise.
export const PADS: readonly Pad[] = [
  { ...at(BOXES, 0), color: PALETTE.scarlet, hz: 310, buttons: ['1', 'up'] },
  { ...at(BOXES, 1), color: PALETTE.blue, hz: 209, buttons: ['2', 'right'] },
  { ...at(BOXES, 2), color: PALETTE.green, hz: 415, buttons: ['3', 'left'] },
  { ...at(BOXES, 3), color: PALETTE.yellow, hz: 252, buttons: ['4', 'down'] },
];

/** The disc in the middle, which is no pad. */
export const HUB = { x: 160, y: 120, radius: 42 };

/** The pads that went down in this tick, in order. */
export function pressedPads(input: Input): number[] {
  const pads = input.pressed.map((button) => PADS.findIndex((pad) => pad.buttons.includes(button)));
  if (!isPressed(input, HUB)) pads.push(PADS.findIndex((pad) => isPressed(input, pad)));
  return pads.filter((pad) => pad >= 0);
}
