import type { Device } from '../../devices/devices.ts';

/** Whole pixels are worth giving up this much of the window for, and no more. */
const SMALLEST_SHARE = 0.8;

/** How many of the display's own pixels each of the device's takes up: a whole number where that fills the room well. */
export function fitScale(
  device: Device,
  room: { width: number; height: number },
  pixelRatio: number,
): number {
  const exact = pixelRatio * Math.min(room.width / device.width, room.height / device.height);
  return Math.floor(exact) >= exact * SMALLEST_SHARE ? Math.floor(exact) : exact;
}
