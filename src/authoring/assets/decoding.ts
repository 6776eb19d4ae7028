// What the decoders share. They run in Node, in the sandbox and in exported games, so that a picture has the same
// pixels everywhere. A browser's own decoder may change colours or turn the picture.

import { fromBase64 } from '../../common/base64.ts';
import { InputError } from '../../common/errors.ts';
import { constantSprite, type Sprite } from '../../graphics/sprite.ts';

export const MAX_SIDE = 2048;
/** In all pictures of a game in Create, or in all frames of one file. */
export const MAX_PIXELS = 12_000_000;

/** Gives every frame of a file. It throws an `InputError` for a picture past the limits, and anything for a damaged one. */
export type Decoder = (bytes: Uint8Array) => Sprite[];

/** Call it with the header's sizes, so that a huge picture is refused before it is unpacked. */
export function checkSides(width: number, height: number): void {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new InputError(
      `It is ${width} by ${height} pixels, and the limit is ${MAX_SIDE} a side. The whole screen is 320 by 240.`,
    );
  }
}

export function spriteFromRgba(width: number, height: number, rgba: Uint8Array): Sprite {
  const pixels = new Int32Array(rgba.slice().buffer);
  for (let index = 0; index < pixels.length; index++)
    if ((pixels[index] as number) >>> 24 === 0) pixels[index] = 0;
  return constantSprite(width, height, pixels);
}

/** What an import of a picture calls. The file is decoded when it is first drawn, so a game with many starts at once. */
export function lazySprites(
  decode: Decoder,
  base64: string,
  width: number,
  height: number,
  count: number,
): Sprite[] {
  let frames: Sprite[] | undefined;
  return Array.from({ length: count }, (_, index) =>
    Object.freeze({
      width,
      height,
      get pixels() {
        frames ??= decode(fromBase64(base64));
        return (frames[index] as Sprite).pixels;
      },
    }),
  );
}
