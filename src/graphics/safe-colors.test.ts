import { PALETTE, Screen } from 'tickcade';
import { expect, test } from 'vitest';
import { linearRgb } from '../../test/support/light.ts';
import { BRIGHT } from '../games/ludo/matrix.ts';
import { repaintSafely, safeColor } from './safe-colors.ts';

// Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
const VISION = {
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const times = (matrix, vector) =>
  [0, 3, 6].map((row) => vector.reduce((sum, value, column) => sum + value * matrix[row + column], 0));

/** The least CIE76 distance between any two of the colours, as seen with this vision. */
function leastDistance(colors, vision) {
  const labs = colors.map((color) => {
    const seen = times(vision, linearRgb(color)).map((value) => Math.min(1, Math.max(0, value)));
    const [x, y, z] = times(TO_XYZ, seen).map(Math.cbrt);
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  return Math.min(
    ...labs.flatMap((a, index) =>
      labs.slice(0, index).map((b) => Math.hypot(...a.map((value, axis) => value - b[axis]))),
    ),
  );
}

test.each(Object.entries(VISION))(
  'with %s, the four colours of pads and seats stay 40 apart',
  (_, vision) => {
    const sets = [[PALETTE.scarlet, PALETTE.blue, PALETTE.yellow, PALETTE.green], BRIGHT];
    expect(Math.min(...sets.map((colors) => leastDistance(colors, vision)))).toBeLessThan(30);
    for (const colors of sets) expect(leastDistance(colors.map(safeColor), vision)).toBeGreaterThan(40);
  },
);

test('a whole frame is repainted, and its greys stay', () => {
  const screen = new Screen(3, 1);
  screen.clear(0xff0000);
  screen.drawPixel(1, 0, 0x777777);
  repaintSafely(screen);
  expect([0, 1, 2].map((x) => screen.getPixel(x, 0))).toEqual([0xbb2200, 0x777777, 0xbb2200]);
});
