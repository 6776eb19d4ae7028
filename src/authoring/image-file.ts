import { InputError, quote } from '../common/errors.ts';
import { OPAQUE, toPixel } from '../graphics/color.ts';
import type { Sprite } from '../graphics/sprite.ts';
import type { FileKind } from '../storage/formats/reading.ts';

export const IMAGE_FILE: FileKind = { format: 'image', name: 'picture', maxBytes: 48 * 1024 * 1024 };
const MAX_SIDE = 2048;
const PNG_SIGNATURE = 0x89504e47;
const PNG_HEADER_BYTES = 24;

export const DAMAGED_PNG = 'It is a damaged or cut-off PNG. Save it again from a paint program.';
export const NOT_AN_IMAGE = 'A picture must be a .png or a .pic file.';

function checkSides(width: number, height: number): void {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new InputError(
      `It is ${width} by ${height} pixels, and the limit is ${MAX_SIDE} a side. The whole screen is 320 by 240.`,
    );
  }
}

/** Reads only the header, so that a huge picture is refused before it is unpacked. */
export function checkPng(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new InputError('It is empty.');
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 4 || header.getUint32(0) !== PNG_SIGNATURE)
    throw new InputError('It is not a PNG, whatever its name says. Save it as PNG from a paint program.');
  if (bytes.length < PNG_HEADER_BYTES) throw new InputError(DAMAGED_PNG);
  checkSides(header.getUint32(16), header.getUint32(20));
}

/** A pixel is see-through if it is less than half opaque, and otherwise solid. */
export function spriteFromRgba(width: number, height: number, rgba: ArrayLike<number>): Sprite {
  const pixels = new Int32Array(Uint8Array.from(rgba).buffer).map((pixel) =>
    pixel < 0 ? pixel | OPAQUE : 0,
  );
  return { width, height, pixels };
}

/** The Proteus format: rows, columns, then each pixel as a decimal 0xRRGGBB, or -1 for see-through. */
export function parsePic(text: string): Sprite {
  const words = text.match(/\S+/g) ?? [];
  if (words.length === 0) throw new InputError('It is empty.');
  const [height, width] = words.slice(0, 2).map((word) => (/^\d+$/.test(word) ? Number(word) : 0));
  if (!height || !width) {
    throw new InputError(
      `A .pic file is plain text that starts with its rows and columns, and this starts with ${quote(words.slice(0, 2).join(' '))}.`,
    );
  }
  checkSides(width, height);
  if (words.length - 2 !== width * height) {
    throw new InputError(
      `It says ${height} rows of ${width}, which is ${width * height} pixels, but it holds ${words.length - 2}.`,
    );
  }
  const pixels = Int32Array.from(words.slice(2), (word, index) => {
    if (word === '-1') return 0;
    if (/^\d+$/.test(word) && Number(word) <= 0xffffff) return toPixel(Number(word));
    throw new InputError(
      `Row ${Math.floor(index / width) + 1}, column ${(index % width) + 1} is ${quote(word)}. A pixel is -1 or a decimal from 0 to 16777215.`,
    );
  });
  return { width, height, pixels };
}
