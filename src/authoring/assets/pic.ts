import { InputError, quote } from '../../common/errors.ts';
import { toPixel } from '../../graphics/color.ts';
import type { Sprite } from '../../graphics/sprite.ts';
import { checkSides } from './decoding.ts';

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
