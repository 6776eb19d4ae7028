import type { Device } from '../../../graphics/devices.ts';

/** Whole pixels are worth giving up this much of the window for, and no more. */
const SMALLEST_SHARE = 0.8;
/** On a display this dense, a pixel's edge can fall between two of its own and still look sharp. */
const DENSE = { pixelRatio: 2.5, smallestShare: 0.95 };

/** How many of the display's own pixels each of the device's takes up: a whole number where that fills the room well. */
export function fitScale(
  device: Device,
  room: { width: number; height: number },
  pixelRatio: number,
): number {
  const exact = pixelRatio * Math.min(room.width / device.width, room.height / device.height);
  const share = pixelRatio >= DENSE.pixelRatio ? DENSE.smallestShare : SMALLEST_SHARE;
  return Math.floor(exact) >= exact * share ? Math.floor(exact) : exact;
}
