import { TICKS_PER_SECOND } from '../../src/common/arithmetic.ts';
import { fromPixel } from '../../src/graphics/color.ts';
import type { Device } from '../../src/graphics/devices.ts';
import type { Screen } from '../../src/graphics/screen.ts';
import { linearRgb, luminance } from './light.ts';

/** WCAG's ten degrees of sight: 341 by 256 pixels of a screen 1024 wide, which the device fills. */
const FIELD = { width: 341 / 1024, height: 256 / 1024 };
/** A flash is two opposing changes, so this many in a second are more than three flashes. */
const TOO_MANY_CHANGES = 7;

interface Measure {
  level(color: number): number;
  /** Whether going from one level to the other counts as a change. */
  counts(low: number, high: number): boolean;
}

const MEASURES = {
  general: { level: luminance, counts: (low, high) => high - low >= 0.1 && low < 0.8 },
  red: {
    level(color) {
      const [red, green, blue] = linearRgb(color);
      return red >= 0.8 * (red + green + blue) ? 320 * (red - green - blue) : 0;
    },
    counts: (low, high) => high - low > 20,
  },
} satisfies Record<string, Measure>;

/** One pixel's swings between peaks and valleys. */
interface Swings {
  lowest: number;
  highest: number;
  direction: number;
  frames: number[];
}

/** Measures frames, 60 a second, against the general or red flash threshold of WCAG 2.3.1. */
export class FlashMeter {
  /** The largest share of any field of sight that has flashed too often. The limit is 0.25. */
  worst = 0;
  private readonly measure: Measure;
  private readonly levels = new Map<number, number>();
  private readonly before: Int32Array;
  private readonly swings: (Swings | undefined)[];
  /** For each pixel, the frame until which its last second holds too many changes. */
  private readonly flashingUntil: Int32Array;
  private frame = 0;

  constructor(
    private readonly device: Device,
    kind: keyof typeof MEASURES,
  ) {
    const size = device.width * device.height;
    this.measure = MEASURES[kind];
    this.before = new Int32Array(size);
    this.swings = Array.from({ length: size });
    this.flashingUntil = new Int32Array(size);
  }

  add({ pixels }: Screen): void {
    const { before } = this;
    let hasGrown = false;
    this.frame++;
    for (let index = 0; index < pixels.length; index++) {
      if (pixels[index] !== before[index] && this.change(index, pixels[index] ?? 0)) hasGrown = true;
    }
    before.set(pixels);
    if (hasGrown) this.worst = Math.max(this.worst, this.flashingShare());
  }

  /** True if the pixel now flashes too often. */
  private change(index: number, pixel: number): boolean {
    const level = this.levels.get(pixel) ?? this.measure.level(fromPixel(pixel));
    this.levels.set(pixel, level);
    const swings = this.swings[index] ?? { lowest: level, highest: level, direction: 0, frames: [] };
    this.swings[index] = swings;
    swings.lowest = Math.min(swings.lowest, level);
    swings.highest = Math.max(swings.highest, level);
    const rises = swings.direction <= 0 && this.measure.counts(swings.lowest, level);
    if (!rises && !(swings.direction >= 0 && this.measure.counts(level, swings.highest))) return false;
    swings.direction = rises ? 1 : -1;
    swings.lowest = swings.highest = level;
    if (swings.frames.push(this.frame) < TOO_MANY_CHANGES) return false;
    const until = (swings.frames.shift() ?? 0) + TICKS_PER_SECOND;
    this.flashingUntil[index] = until;
    return until > this.frame;
  }

  private flashingShare(): number {
    const { width, height } = this.device;
    const { flashingUntil, frame } = this;
    const across = Math.round(width * FIELD.width);
    const down = Math.round(width * FIELD.height);
    const columns = new Int32Array(width);
    let most = 0;
    for (let y = 0; y < height; y++) {
      let inField = 0;
      for (let x = 0; x < width; x++) {
        const entering = Number((flashingUntil[y * width + x] ?? 0) > frame);
        const leaving = Number(y >= down && (flashingUntil[(y - down) * width + x] ?? 0) > frame);
        columns[x] = (columns[x] ?? 0) + entering - leaving;
        inField += (columns[x] ?? 0) - (x >= across ? (columns[x - across] ?? 0) : 0);
        most = Math.max(most, inField);
      }
    }
    return most / (across * down);
  }
}
