import gifenc from 'gifenc';
import type { Sprite } from '../../../graphics/sprite.ts';

const MAX_COLORS = 255;
const SEE_THROUGH = [0, 0, 0];

export interface GifFrame {
  picture: Sprite;
  ms: number;
}

/** Sets each changed pixel's index to that of its colour, from 1, and the others' to 0. Returns the colours. */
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

/** The exact colours if a GIF can hold them all. Otherwise near ones, to which the indexes are changed. */
function paletteFor(colors: readonly number[], indexes: Int32Array): number[][] {
  const rgba = new Uint8Array(Int32Array.from(colors).buffer);
  if (colors.length <= MAX_COLORS)
    return colors.map((_, index) => [...rgba.subarray(4 * index, 4 * index + 3)]);
  const palette = gifenc.quantize(rgba, MAX_COLORS);
  const nearest = gifenc.applyPalette(rgba, palette);
  indexes.set(indexes.map((index) => index && 1 + (nearest[index - 1] as number)));
  return palette;
}

/** A frame's bytes at a time, so that any length fits in memory. Only what has changed is stored. */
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
