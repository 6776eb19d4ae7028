import gifenc from 'gifenc';
import { TICKS_PER_SECOND } from '../core/arithmetic.ts';
import type { Play } from '../core/play.ts';
import type { Timeline } from '../core/timeline.ts';
import { MATRIX } from '../devices/devices.ts';
import { mix, PALETTE } from '../graphics/color.ts';
import { Screen } from '../graphics/screen.ts';
import { encodePng, enlarged } from '../node/png.ts';

const LED_PITCH = 15;
/** A GIF's delays are in hundredths of a second, and three ticks are exactly five of those. */
const TICKS_PER_FRAME = 3;
const LAST_FRAME_MS = 1000;
const MAX_COLORS = 255;

function asLeds(frame: Screen, scale: number): Screen {
  const pitch = LED_PITCH * scale;
  const picture = new Screen(frame.width * pitch, frame.height * pitch);
  for (let row = 0; row < frame.height; row++) {
    for (let column = 0; column < frame.width; column++) {
      const color = frame.getPixel(column, row);
      const [x, y] = [(column + 0.5) * pitch, (row + 0.5) * pitch];
      if (color) picture.fillCircle(x, y, 7 * scale, mix(PALETTE.black, color, 0.3));
      picture.fillCircle(x, y, 5 * scale, color || PALETTE.ink);
    }
  }
  return picture;
}

function pictureOf(play: Play, scale: number): Screen {
  const frame = new Screen(play.device.width, play.device.height);
  play.draw(frame);
  return play.device === MATRIX ? asLeds(frame, scale) : enlarged(frame, scale);
}

export function pngOf(play: Play, scale: number): Uint8Array {
  return encodePng(pictureOf(play, scale));
}

function changesBetween(before: Int32Array, after: Int32Array): Int32Array<ArrayBuffer> {
  const changed: number[] = [];
  for (let index = 0; index < after.length; index++) if (after[index] !== before[index]) changed.push(index);
  return new Int32Array(changed);
}

/** The bytes of a GIF from the timeline's position to tick `end`, a frame at a time, so that any length fits in memory. */
export function* gifOf(timeline: Timeline, end: number, scale: number): Generator<Uint8Array> {
  const encoder = gifenc.GIFEncoder({ auto: false });
  encoder.writeHeader();
  let before: Int32Array | undefined;
  for (let isLast = false; !isLast; timeline.seek(Math.min(end, timeline.position + TICKS_PER_FRAME))) {
    isLast = timeline.position >= end;
    const { width, height, pixels } = pictureOf(timeline.play, scale);
    // Only what has changed is stored; the rest is see-through.
    const changed = changesBetween(before ?? new Int32Array(pixels.length), pixels);
    const rgba = new Uint8Array(changed.map((index) => pixels[index] ?? 0).buffer);
    const palette = changed.length > 0 ? gifenc.quantize(rgba, MAX_COLORS) : [];
    const indexes = new Uint8Array(pixels.length).fill(palette.length);
    gifenc.applyPalette(rgba, palette).forEach((color, order) => {
      indexes[changed[order] ?? 0] = color;
    });
    encoder.writeFrame(indexes, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay: isLast ? LAST_FRAME_MS : (1000 * TICKS_PER_FRAME) / TICKS_PER_SECOND,
      first: before === undefined,
      transparent: true,
      transparentIndex: palette.length,
      dispose: 1,
    });
    if (isLast) encoder.finish();
    yield encoder.bytesView().slice();
    encoder.reset();
    before = pixels;
  }
}
