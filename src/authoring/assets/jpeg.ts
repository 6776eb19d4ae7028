import { decode as decodeJpeg } from 'jpeg-js';
import { InputError } from '../../common/errors.ts';
import { constantSprite, type Sprite } from '../../graphics/sprite.ts';
import { checkSides, lazySprites, MAX_SIDE, spriteFromRgba } from './decoding.ts';

const ORIENTATION_TAG = 0x112;

/** How the camera was held, from 1 to 8 as in the Exif standard. It is 1 if the file does not say. */
function orientationIn(exif: Uint8Array | undefined): number {
  if (!exif) return 1;
  try {
    // The library leaves one byte of the name "Exif" in front.
    const view = new DataView(exif.buffer, exif.byteOffset + 1, exif.length - 1);
    const isLittle = view.getUint8(0) === 'I'.charCodeAt(0);
    const list = view.getUint32(4, isLittle);
    for (let index = 0; index < view.getUint16(list, isLittle); index++) {
      const entry = list + 2 + 12 * index;
      if (view.getUint16(entry, isLittle) === ORIENTATION_TAG) return view.getUint16(entry + 8, isLittle);
    }
  } catch {
    // The picture is still good.
  }
  return 1;
}

/** A phone stores a photo as its sensor saw it, with a note on how to turn it. */
function upright({ width, height, pixels }: Sprite, orientation: number): Sprite {
  const isTurned = orientation >= 5 && orientation <= 8;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [columns, rows] = isTurned ? [height, width] : [width, height];
  const moved = pixels.map((_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const [x, y] = isTurned ? [row, column] : [column, row];
    return pixels[(flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x)] as number;
  });
  return constantSprite(columns, rows, moved);
}

function unpack(bytes: Uint8Array): {
  width: number;
  height: number;
  data: Uint8Array;
  exifBuffer?: Uint8Array;
} {
  try {
    return decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: (MAX_SIDE * MAX_SIDE) / 1e6 });
  } catch (error) {
    if (!String(error).includes('maxResolutionInMP')) throw error;
    throw new InputError(
      `It is too large: the limit is ${MAX_SIDE} pixels a side. The whole screen is 320 by 240.`,
    );
  }
}

export function decode(bytes: Uint8Array): Sprite[] {
  const { width, height, data, exifBuffer } = unpack(bytes);
  checkSides(width, height);
  return [upright(spriteFromRgba(width, height, data), orientationIn(exifBuffer))];
}

export const sprites = lazySprites.bind(undefined, decode);
