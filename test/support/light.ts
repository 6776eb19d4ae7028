import { at } from '../../src/common/arithmetic.ts';
import type { Color } from '../../src/graphics/color.ts';

const LINEAR = Array.from({ length: 256 }, (_, byte) =>
  byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** The light that a colour gives off in each channel, from 0 to 1. */
export function linearRgb(color: Color): [number, number, number] {
  return [at(LINEAR, color >> 16), at(LINEAR, (color >> 8) & 0xff), at(LINEAR, color & 0xff)];
}

/** Relative luminance, as WCAG defines it. */
export function luminance(color: Color): number {
  const [red, green, blue] = linearRgb(color);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
