import { at } from '../common/arithmetic.ts';
import { type Color, fromPixel, toPixel } from './color.ts';
import type { Screen } from './screen.ts';

// The replacement for each pure hue: red is darker, green is nearer teal and blue nearer violet. These keep red,
// blue, yellow and green distinct under all three kinds of colour blindness, and each still fits its name.
const RED = 0xbb2200;
const YELLOW = 0xffff00;
const GREEN = 0x00ffdd;
const CYAN = 0x00dddd;
const BLUE = 0xcc00ff;
const MAGENTA = 0xff00ff;

/** Every colour is some grey plus its two nearest pure hues. The grey stays, and the hues are replaced. */
export function safeColor(color: Color): Color {
  const channels = [color >> 16, (color >> 8) & 0xff, color & 0xff];
  const [low = 0, middle = 0, high = 0] = channels.toSorted((a, b) => a - b);
  const primary = at([RED, GREEN, BLUE], channels.indexOf(high));
  const secondary = at([CYAN, MAGENTA, YELLOW], channels.lastIndexOf(low));
  const channel = (shift: number): number =>
    Math.round(
      low +
        ((high - middle) * ((primary >> shift) & 0xff) + (middle - low) * ((secondary >> shift) & 0xff)) /
          255,
    ) << shift;
  return channel(16) | channel(8) | channel(0);
}

const MAX_REMEMBERED = 4096;
const remembered = new Map<number, number>();

/** Repaints a finished frame in the colour-blind-safe palette, so that it works for any game. */
export function repaintSafely({ pixels }: Screen): void {
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  let before = 0;
  let after = 0;
  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index] ?? 0;
    if (pixel !== before) {
      before = pixel;
      after = remembered.get(pixel) ?? 0;
      if (after === 0) {
        after = toPixel(safeColor(fromPixel(pixel)));
        remembered.set(pixel, after);
      }
    }
    pixels[index] = after;
  }
}
