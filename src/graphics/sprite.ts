import { at, clamp, wrap } from '../common/arithmetic.ts';
import { isConstant } from '../common/copy.ts';
import { type Color, toPixel } from './color.ts';

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Row by row in the frame buffer's form, with 0 where the sprite is transparent. */
  readonly pixels: Int32Array;
}

/** A sprite whose pixels never change. Copies of a state share it, and drawing may cache what it finds out. */
export function constantSprite(width: number, height: number, pixels: Int32Array): Sprite {
  return Object.freeze({ width, height, pixels });
}

/** Solid pixels that are next to each other in one row. */
interface Run {
  x: number;
  y: number;
  pixels: Int32Array;
}

/** Copying one run takes about as long as setting this many pixels one by one. */
const PIXELS_PER_COPY = 8;

const knownRuns = new WeakMap<Sprite, Run[] | false>();

export function forEachRun(
  { width, height, pixels }: Sprite,
  visit: (x: number, y: number, length: number) => void,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && pixels[y * width + x]) x++;
      if (x > start) visit(start, y, x - start);
    }
  }
}

function runsWorthCopying(sprite: Sprite): Run[] | false {
  if (!isConstant(sprite) || sprite.pixels.some((pixel) => pixel !== 0 && pixel >>> 24 !== 0xff))
    return false;
  const runs: Run[] = [];
  forEachRun(sprite, (x, y, length) => {
    const start = y * sprite.width + x;
    runs.push({ x, y, pixels: sprite.pixels.subarray(start, start + length) });
  });
  return runs.length * PIXELS_PER_COPY < sprite.pixels.length && runs;
}

/** A sprite's runs, cached. False if it must be drawn pixel by pixel, or if that is quicker. */
export function runsOf(sprite: Sprite): readonly Run[] | false {
  let runs = knownRuns.get(sprite);
  if (runs === undefined) {
    runs = runsWorthCopying(sprite);
    knownRuns.set(sprite, runs);
  }
  return runs;
}

/** The rows of a block of text art, without indentation or blank lines. */
export function rowsOf(art: string): string[] {
  return art.trim().split(/\s*\n\s*/);
}

/** A sprite from text art: one character a pixel, `.` for transparent, any other looked up in `colors`. */
export function sprite(art: string, colors: Readonly<Record<string, Color>>): Sprite {
  const rows = rowsOf(art);
  const width = Math.max(...rows.map((row) => row.length));
  const pixels = new Int32Array(width * rows.length);
  rows.forEach((row, y) => {
    let index = y * width - 1;
    for (const mark of row) {
      index++;
      if (mark === '.' || mark === ' ') continue;
      const color = colors[mark];
      if (color === undefined)
        throw new Error(`Row ${y + 1} of a sprite has "${mark}", which has no colour.`);
      pixels[index] = toPixel(color);
    }
  });
  return constantSprite(width, rows.length, pixels);
}

/** Cuts a sheet into frames of one size, row by row. */
export function spriteSheet(sheet: Sprite, width: number, height: number): Sprite[] {
  const columns = sheet.width / width;
  const rows = sheet.height / height;
  if (![width, height, columns, rows].every((count) => Number.isInteger(count) && count > 0)) {
    throw new RangeError(
      `A sheet of ${sheet.width} by ${sheet.height} cannot be cut into frames of ${width} by ${height}.`,
    );
  }
  return Array.from({ length: columns * rows }, (_, frame) => {
    const pixels = new Int32Array(width * height);
    for (let row = 0; row < height; row++) {
      const start = (Math.floor(frame / columns) * height + row) * sheet.width + (frame % columns) * width;
      pixels.set(sheet.pixels.subarray(start, start + width), row * width);
    }
    return constantSprite(width, height, pixels);
  });
}

/** The frame of an animation to show after some ticks. It repeats, or else with `once` it stays at the last. */
export function frameAt<Frame>(
  frames: readonly Frame[],
  ticks: number,
  ticksPerFrame = 6,
  once?: 'once',
): Frame {
  const index = Math.floor(ticks / ticksPerFrame);
  return at(frames, once ? clamp(index, 0, frames.length - 1) : wrap(index, frames.length));
}
