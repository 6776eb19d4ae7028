import type { Sprite } from './sprite.ts';

/** Where a shape's pixels lie from its corner, in a frame buffer with rows of `stride`. */
export interface Stamp {
  stride: number;
  /** The left one of each two side by side. Filled up to a multiple of four, by going over some again. */
  pairs: Int32Array;
  singles: Int32Array;
}

export function makeStamp({ width, pixels }: Sprite, stride: number): Stamp {
  const pairs: number[] = [];
  const singles: number[] = [];
  for (let index = 0; index < pixels.length; index++) {
    if (!pixels[index]) continue;
    const x = index % width;
    const offset = ((index - x) / width) * stride + x;
    if (x + 1 < width && pixels[index + 1]) {
      pairs.push(offset);
      index++;
    } else if (x > 0 && pixels[index - 1]) pairs.push(offset - 1);
    else singles.push(offset);
  }
  while (pairs.length % 4 > 0) pairs.push(pairs[0] as number);
  return { stride, pairs: Int32Array.from(pairs), singles: Int32Array.from(singles) };
}

/** The stamp must lie wholly inside the frame buffer. The masks are those of `fillSpan`. */
export function pressStamp(
  pixels: Int32Array,
  origin: number,
  { pairs, singles }: Stamp,
  pixel: number,
): void {
  for (let index = 0; index < pairs.length; index += 4) {
    const next = index & 0x3fffffff;
    const first = (origin + (pairs[next] as number)) & 0x3fffffff;
    const second = (origin + (pairs[next + 1] as number)) & 0x3fffffff;
    const third = (origin + (pairs[next + 2] as number)) & 0x3fffffff;
    const fourth = (origin + (pairs[next + 3] as number)) & 0x3fffffff;
    pixels[first] = pixels[first + 1] = pixels[second] = pixels[second + 1] = pixel;
    pixels[third] = pixels[third + 1] = pixels[fourth] = pixels[fourth + 1] = pixel;
  }
  for (let index = 0; index < singles.length; index++) pixels[origin + (singles[index] as number)] = pixel;
}
