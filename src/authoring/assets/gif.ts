import { GifReader } from 'omggif';
import { InputError } from '../../common/errors.ts';
import type { Sprite } from '../../graphics/sprite.ts';
import { checkSides, lazySprites, MAX_PIXELS, spriteFromRgba } from './decoding.ts';

const TRAILER = 0x3b;
/** What happens to a frame before the next one is drawn over it. */
const CLEAR = 2;
const UNDO = 3;

export function decode(bytes: Uint8Array): Sprite[] {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const count = reader.numFrames();
  checkSides(width, height);
  if (count * width * height > MAX_PIXELS)
    throw new InputError(`Its ${count} frames have over twelve million pixels, which is the limit.`);
  const last = reader.frameInfo(count - 1);
  if (!bytes.includes(TRAILER, last.data_offset + last.data_length)) throw new Error('The GIF is cut off.');
  let canvas = new Uint8Array(4 * width * height);
  return Array.from({ length: count }, (_, index) => {
    const { x, y, width: columns, height: rows, disposal } = reader.frameInfo(index);
    if (x + columns > width || y + rows > height) throw new Error('A frame lies outside the GIF.');
    const before = disposal === UNDO ? canvas.slice() : canvas;
    reader.decodeAndBlitFrameRGBA(index, canvas);
    const frame = spriteFromRgba(width, height, canvas);
    canvas = before;
    for (let row = y; disposal === CLEAR && row < y + rows; row++)
      canvas.fill(0, 4 * (row * width + x), 4 * (row * width + x + columns));
    return frame;
  });
}

export const sprites = lazySprites.bind(undefined, decode);
