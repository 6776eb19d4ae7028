import { blend, FULL_COVER } from './color.ts';
import type { Screen } from './screen.ts';

const QUARTER = FULL_COVER / 4;

/** Draws a picture at three quarters of its size, with its top at `top`. So a wide game fits an upright screen. */
export function drawShrunk(screen: Screen, { pixels, width, height }: Screen, top: number): void {
  const across = (index: number, share: number): number =>
    blend(pixels[index] ?? 0, pixels[index + 1] ?? 0, share);
  // Every four pixels become three, each a mix of the two that it covers.
  for (let y = 0; y < height * 0.75; y++) {
    for (let x = 0; x < width * 0.75; x++) {
      const index = Math.floor(y / 0.75) * width + Math.floor(x / 0.75);
      const share = QUARTER * (1 + (x % 3));
      const pixel = blend(across(index, share), across(index + width, share), QUARTER * (1 + (y % 3)));
      screen.pixels[(top + y) * screen.width + x] = pixel;
    }
  }
}
