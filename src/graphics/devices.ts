export interface Device {
  readonly id: 'touchscreen' | 'matrix';
  readonly width: number;
  readonly height: number;
}

/** Modelled on the FEH Proteus: one touch point, with directions and buttons from the keyboard. */
export const TOUCHSCREEN: Device = { id: 'touchscreen', width: 320, height: 240 };

/** Modelled on an LED panel on an ATmega2560 board: one pixel per LED, and a green and a red button. */
export const MATRIX: Device = { id: 'matrix', width: 32, height: 16 };
