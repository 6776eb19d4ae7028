import { type Box, type Button, boxContains, type Color, type Input, PALETTE } from 'tickcade';

export interface Pad extends Box {
  color: Color;
  hz: number;
  buttons: readonly Button[];
}

const SIZE = { width: 153, height: 113 };

// The arrows are the pads turned by an eighth: up is top left, and so on clockwise.
export const PADS: readonly Pad[] = [
  { ...SIZE, x: 4, y: 4, color: PALETTE.scarlet, hz: 310, buttons: ['1', 'up'] },
  { ...SIZE, x: 163, y: 4, color: PALETTE.blue, hz: 209, buttons: ['2', 'right'] },
  { ...SIZE, x: 4, y: 123, color: PALETTE.green, hz: 415, buttons: ['3', 'left'] },
  { ...SIZE, x: 163, y: 123, color: PALETTE.yellow, hz: 252, buttons: ['4', 'down'] },
];

/** The disc in the middle, which is no pad. */
export const HUB = { x: 160, y: 120, radius: 42 };

/** The pads that went down in this tick, in order. */
export function pressedPads({ pressed, touch }: Input): number[] {
  const pads = pressed.map((button) => PADS.findIndex((pad) => pad.buttons.includes(button)));
  const dx = touch.x - HUB.x;
  const dy = touch.y - HUB.y;
  if (touch.pressed && dx * dx + dy * dy > HUB.radius * HUB.radius) {
    pads.push(PADS.findIndex((pad) => boxContains(pad, touch)));
  }
  return pads.filter((pad) => pad >= 0);
}
