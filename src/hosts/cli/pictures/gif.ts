import gifenc from 'gifenc';
import type { Sprite } from '../../../graphics/sprite.ts';

const MAX_COLORS = 255;
const SEE_THROUGH = [0, 0, 0];

export interface GifFrame {
  picture: Sprite;
  ms: number;
}

/**
 * Returns the colours of the pixels that changed. It also fills `indexes`: 0 for an unchanged pixel, and
 * otherwise the position of the pixel's colour in the returned list, counting from 1.
 */
function indexChanges(before: Int32Array, after: Int32Array, indexes: Int32Array): number[] {
  const colors = new Map<number, number>();
  let latest = 0;
  let latestIndex = 0;
  indexes.fill(0);
  for (let place = 0; place < after.length; place++) {
    const pixel = after[place] as number;
    if (pixel === before[place]) continue;
    if (pixel !== latest) {
      latest = pixel;
      latestIndex = colors.get(pixel) ?? colors.size + 1;
      colors.set(pixel, latestIndex);
    }
    indexes[place] = latestIndex;
  }
  return [...colors.keys()];
}

/** A frame's palette. If there are too many colours for a GIF, it picks near ones and updates `indexes`. */
function paletteFor(colors: readonly number[], indexes: Int32Array): number[][] {
  const rgba = new Uint8Array(Int32Array.from(colors).buffer);
  if (colors.length <= MAX_COLORS)
    return colors.map((_, index) => [...rgba.subarray(4 * index, 4 * index + 3)]);
  const palette = gifenc.quantize(rgba, MAX_COLORS);
  const nearest = gifenc.applyPalette(rgba, palette);
  indexes.set(indexes.map((index) => index && 1 + (nearest[index - 1] as number)));
  return palette;
}

/** Yields one frame at a time, so that a long GIF need not fit in memory. A frame holds only changed pixels. */
export function* encodeGif(frames: Iterable<GifFrame>): Generator<Uint8Array> {
  const encoder = gifenc.GIFEncoder({ auto: false });
  let before: Int32Array | undefined;
  let indexes: Int32Array | undefined;
  encoder.writeHeader();
  for (const { picture, ms } of frames) {
    const { width, height, pixels } = picture;
    indexes ??= new Int32Array(pixels.length);
    const colors = indexChanges(before ?? new Int32Array(pixels.length), pixels, indexes);
    const palette = [SEE_THROUGH, ...paletteFor(colors, indexes)];
    encoder.writeFrame(indexes, width, height, {
      palette,
      colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length))),
      delay: ms,
      first: before === undefined,
      transparent: true,
      transparentIndex: 0,
      dispose: 1,
    });
    yield encoder.bytesView().slice();
    encoder.reset();
    before = pixels;
  }
  encoder.finish();
  yield encoder.bytesView();
}
