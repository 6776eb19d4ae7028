import type { Device } from '../../../graphics/devices.ts';

/** We round the scale down to a whole number only if the picture keeps at least this share of its size. */
const SMALLEST_SHARE = 0.8;
/** On a display this dense, other scales look sharp too, so we give up less size for a whole number. */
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
