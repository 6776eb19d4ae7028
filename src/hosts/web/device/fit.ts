import type { Device } from '../../../graphics/devices.ts';

/** We round the scale down to a whole number only if the picture keeps at least this share of its size. */
const SMALLEST_SHARE = 0.8;

/**
 * How many of the display's own pixels each of the device's takes up. Unless it must fill the room, that is a whole
 * number where one comes close.
 */
export function fitScale(
  device: Device,
  room: { width: number; height: number },
  pixelRatio: number,
  fillsRoom: boolean,
): number {
  const exact = pixelRatio * Math.min(room.width / device.width, room.height / device.height);
  return !fillsRoom && Math.floor(exact) >= exact * SMALLEST_SHARE ? Math.floor(exact) : exact;
}
