import { TICKS_PER_SECOND } from '../../../common/arithmetic.ts';
import type { Play } from '../../../engine/play.ts';
import type { Timeline } from '../../../engine/timeline.ts';
import { mix, PALETTE } from '../../../graphics/color.ts';
import { MATRIX } from '../../../graphics/devices.ts';
import { Screen } from '../../../graphics/screen.ts';
import { withTimeout } from '../workers/watchdog.ts';
import { encodeGif, type GifFrame } from './gif.ts';
import { encodePng, enlarged } from './png.ts';

const LED_PITCH = 15;
/** A GIF's delays are in hundredths of a second, and three ticks are exactly five of those. */
const TICKS_PER_FRAME = 3;
const LAST_FRAME_MS = 1000;
const MAX_FRAME_SECONDS = 5;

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

function* framesOf(timeline: Timeline, end: number, scale: number): Generator<GifFrame> {
  for (; timeline.position < end; timeline.seek(Math.min(end, timeline.position + TICKS_PER_FRAME)))
    yield { picture: pictureOf(timeline.play, scale), ms: (1000 * TICKS_PER_FRAME) / TICKS_PER_SECOND };
  yield { picture: pictureOf(timeline.play, scale), ms: LAST_FRAME_MS };
}

/**
 * Limits the time for each frame. Ctrl+C only works between frames, so it could not stop an endless loop in a
 * game.
 */
function* withTimeLimit(frames: Iterator<GifFrame>): Generator<GifFrame> {
  for (;;) {
    const { done, value } = withTimeout(MAX_FRAME_SECONDS, () => frames.next());
    if (done) return;
    yield value;
  }
}

/** The bytes of a GIF from the timeline's position to tick `end`. */
export function gifOf(
  timeline: Timeline,
  end: number,
  scale: number,
  isOwnGame: boolean,
): Iterable<Uint8Array> {
  const frames = framesOf(timeline, end, scale);
  return encodeGif(isOwnGame ? withTimeLimit(frames) : frames);
}
