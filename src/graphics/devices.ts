export interface Device {
  readonly id: 'touchscreen' | 'upright' | 'matrix';
  readonly width: number;
  readonly height: number;
}

/** Modelled on the FEH Proteus: one touch point, with directions and buttons from the keyboard. */
export const TOUCHSCREEN: Device = { id: 'touchscreen', width: 320, height: 240 };

/** The same touchscreen, standing on its short side. */
export const UPRIGHT: Device = { id: 'upright', width: 240, height: 320 };

/** Modelled on an LED panel on an ATmega2560 board: one pixel per LED, and a green and a red button. */
export const MATRIX: Device = { id: 'matrix', width: 32, height: 16 };

export const DEVICES: Readonly<Record<Device['id'], Device>> = {
  touchscreen: TOUCHSCREEN,
  upright: UPRIGHT,
  matrix: MATRIX,
};

export const DEVICE_IDS = Object.keys(DEVICES) as Device['id'][];

/** A screen or a device is taller than it is wide. */
export function isUpright({ width, height }: Pick<Device, 'width' | 'height'>): boolean {
  return height > width;
}
