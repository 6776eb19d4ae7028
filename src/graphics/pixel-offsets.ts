// Most of a letter's picture is blank, so it is quicker to draw from a list of its solid pixels.
import type { Sprite } from './sprite.ts';

/** For each solid pixel, its index in a frame buffer when the sprite is at the top left corner. */
export function solidOffsets({ width, pixels }: Sprite, screenWidth: number): Int32Array {
  const offsets: number[] = [];
  pixels.forEach((pixel, index) => {
    if (pixel) offsets.push(Math.floor(index / width) * screenWidth + (index % width));
  });
  // `fillOffsets` needs a multiple of eight. Drawing the first pixel again does no harm.
  while (offsets.length % 8 > 0) offsets.push(offsets[0] as number);
  return Int32Array.from(offsets);
}

/** Sets the pixel at `origin` plus each offset. It does not clip, so all must be on the screen. */
export function fillOffsets(pixels: Int32Array, origin: number, offsets: Int32Array, pixel: number): void {
  // With one pixel in each pass of the loop, text takes over twice as long.
  for (let index = 0; index < offsets.length; index += 8) {
    pixels[origin + (offsets[index] as number)] = pixel;
    pixels[origin + (offsets[index + 1] as number)] = pixel;
    pixels[origin + (offsets[index + 2] as number)] = pixel;
    pixels[origin + (offsets[index + 3] as number)] = pixel;
    pixels[origin + (offsets[index + 4] as number)] = pixel;
    pixels[origin + (offsets[index + 5] as number)] = pixel;
    pixels[origin + (offsets[index + 6] as number)] = pixel;
    pixels[origin + (offsets[index + 7] as number)] = pixel;
  }
}
