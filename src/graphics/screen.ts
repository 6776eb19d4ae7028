import { type Color, fromPixel, OPAQUE, toPixel } from './color.ts';
import { glyphOf, linesOf, TEXT_SIZES, type TextStyle, textWidth } from './font.ts';
import type { Sprite } from './sprite.ts';

export interface SpriteStyle {
  flipX?: boolean;
  flipY?: boolean;
  /** Whole numbers look best. */
  scale?: number;
  /** Paints the sprite's outline shape in this one colour. */
  color?: Color;
}

const { abs, ceil, floor, max, min, sqrt } = Math;

/** Below this length a loop beats the fixed cost of calling `fill`. */
const SHORT_SPAN = 32;

/** How far row `dy` of a midpoint circle reaches to either side, worked out without walking the rim. */
function circleReach(radius: number, dy: number): number {
  if (dy > radius) return -1;
  if (radius === 0) return 0;
  const room = radius * radius - dy * dy;
  const steepReach = ceil(sqrt(room + 0.25) - 0.5);
  return steepReach >= dy ? steepReach : ceil(sqrt(room + dy)) - 1;
}

/**
 * A software frame buffer, so that a frame is the same to the pixel everywhere. Drawing clips and never
 * wraps, fractions are rounded down, NaN draws nothing, and a huge shape costs only what is visible.
 */
export class Screen {
  /** Row by row. Its bytes are R, G, B, A, as a canvas or a PNG wants them. */
  readonly pixels: Int32Array<ArrayBuffer>;

  /** Off while a menu is about to cover what is drawn, so that no scraps of words peep out round it. */
  showsText = true;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`A screen's sides must be whole numbers above 0, not ${width} by ${height}.`);
    }
    this.pixels = new Int32Array(width * height).fill(OPAQUE);
  }

  clear(color: Color = 0): void {
    this.pixels.fill(toPixel(color));
  }

  /** Black outside the screen. */
  getPixel(x: number, y: number): Color {
    return this.contains(x, y) ? fromPixel(this.pixels[floor(y) * this.width + floor(x)] ?? 0) : 0;
  }

  drawPixel(x: number, y: number, color: Color): void {
    if (this.contains(x, y)) this.pixels[floor(y) * this.width + floor(x)] = toPixel(color);
  }

  /** Includes both ends. */
  drawLine(x1: number, y1: number, x2: number, y2: number, color: Color): void {
    const dx = floor(x2) - floor(x1);
    const dy = floor(y2) - floor(y1);
    if (!Number.isFinite(dx + dy)) return;
    const steep = abs(dy) > abs(dx);
    const start = floor(steep ? y1 : x1);
    const side = floor(steep ? x1 : y1);
    const run = steep ? dy : dx;
    const rise = steep ? dx : dy;
    const length = max(1, abs(run));
    const last = min(max(start, start + run), (steep ? this.height : this.width) - 1);
    for (let along = max(0, min(start, start + run)); along <= last; along++) {
      // Halfway cases stay on the side of the start, as Bresenham's walk leaves them.
      const across = side + Math.sign(rise) * ceil(abs((along - start) * rise) / length - 0.5);
      this.drawPixel(steep ? across : along, steep ? along : across, color);
    }
  }

  drawRectangle(x: number, y: number, width: number, height: number, color: Color): void {
    if (!(width >= 1 && height >= 1)) return;
    this.fillRectangle(x, y, width, 1, color);
    this.fillRectangle(x, y + floor(height) - 1, width, 1, color);
    this.fillRectangle(x, y, 1, height, color);
    this.fillRectangle(x + floor(width) - 1, y, 1, height, color);
  }

  /** Covers `x` to `x + width - 1`. */
  fillRectangle(x: number, y: number, width: number, height: number, color: Color): void {
    this.fillRoundedRectangle(x, y, width, height, 0, color);
  }

  fillRoundedRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    color: Color,
  ): void {
    const left = floor(x);
    const right = left + floor(width) - 1;
    const top = floor(y);
    const bottom = top + floor(height) - 1;
    const corner = floor(min(radius, (width - 1) / 2, (height - 1) / 2));
    if (!(corner >= 0)) return;
    const pixel = toPixel(color);
    const lastRow = min(bottom, this.height - 1);
    for (let row = max(0, top); row <= lastRow; row++) {
      const intoCorner = corner - min(row - top, bottom - row);
      const inset = intoCorner > 0 ? corner - circleReach(corner, intoCorner) : 0;
      this.span(left + inset, right - inset, row, pixel);
    }
  }

  drawCircle(x: number, y: number, radius: number, color: Color): void {
    const centerX = floor(x);
    const centerY = floor(y);
    const r = floor(radius);
    const pixel = toPixel(color);
    const lastRow = min(centerY + r, this.height - 1);
    for (let row = max(0, centerY - r); row <= lastRow; row++) {
      const outer = circleReach(r, abs(row - centerY));
      const inner = min(outer, circleReach(r, abs(row - centerY) + 1) + 1);
      this.span(centerX - outer, centerX - inner, row, pixel);
      this.span(centerX + inner, centerX + outer, row, pixel);
    }
  }

  fillCircle(x: number, y: number, radius: number, color: Color): void {
    const r = floor(radius);
    this.fillRoundedRectangle(x - r, y - r, 2 * r + 1, 2 * r + 1, r, color);
  }

  /** Lays a see-through rectangle over what is there. `opacity` goes from 0 to 1. */
  shade(x: number, y: number, width: number, height: number, color: Color, opacity: number): void {
    if (!(opacity > 0)) return;
    const { pixels } = this;
    const cover = min(256, floor(opacity * 256));
    const keep = 256 - cover;
    const pixel = toPixel(color);
    // Red and blue lie far enough apart to be mixed in one multiplication.
    const redBlue = Math.imul(pixel & 0xff00ff, cover);
    const green = (pixel & 0xff00) * cover;
    const left = max(0, floor(x));
    const right = min(this.width, floor(x) + floor(width));
    if (!(left < right)) return;
    const bottom = min(this.height, floor(y) + floor(height));
    for (let row = max(0, floor(y)); row < bottom; row++) {
      const end = (row * this.width + right) | 0;
      for (let index = (row * this.width + left) | 0; index < end; index++) {
        const under = pixels[index] ?? 0;
        pixels[index] =
          OPAQUE |
          (((Math.imul(under & 0xff00ff, keep) + redBlue) >>> 8) & 0xff00ff) |
          ((((under & 0xff00) * keep + green) >>> 8) & 0xff00);
      }
    }
  }

  drawSprite(sprite: Sprite, x: number, y: number, style: SpriteStyle = {}): void {
    const { flipX = false, flipY = false, scale = 1, color } = style;
    const { pixels, width } = this;
    const source = sprite.pixels;
    const tint = color === undefined ? 0 : toPixel(color);
    const left = floor(x);
    const top = floor(y);
    const first = max(0, -left);
    const end = min(sprite.width * scale, width - left);
    const bottom = min(sprite.height * scale, this.height - top);
    if (!(first < end)) return;
    const step = flipX ? -1 : 1;
    for (let row = max(0, -top); row < bottom; row++) {
      const sourceRow = flipY ? sprite.height - 1 - floor(row / scale) : floor(row / scale);
      const from = (sourceRow * sprite.width + (flipX ? sprite.width - 1 : 0)) | 0;
      const to = ((top + row) * width + left) | 0;
      for (let column = first | 0; column < end; column++) {
        const pixel = source[from + step * (scale === 1 ? column : floor(column / scale))];
        if (pixel) pixels[to + column] = tint || pixel;
      }
    }
  }

  /** Text with its top at `y`. A line break starts a new line. */
  drawText(text: string | number, x: number, y: number, color: Color, style: TextStyle = {}): void {
    if (!this.showsText) return;
    const { size = 'normal', scale = 1, shadow } = style;
    const cell = TEXT_SIZES[size];
    let top = y;
    for (const line of linesOf(text, style)) {
      if (shadow !== undefined) this.drawLetters(line, x, top + ceil(cell.scale / 2) * scale, shadow, style);
      this.drawLetters(line, x, top, color, style);
      top += cell.height * scale;
    }
  }

  private drawLetters(line: string, x: number, y: number, color: Color, style: TextStyle): void {
    const { size = 'normal', scale = 1, align = 'left' } = style;
    const ink = { color, scale };
    let left = x - (align === 'left' ? 0 : (textWidth(line, size) * scale) / (align === 'center' ? 2 : 1));
    for (const character of line) {
      this.drawSprite(glyphOf(character, size), left, y, ink);
      left += TEXT_SIZES[size].width * scale;
    }
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private span(left: number, right: number, row: number, pixel: number): void {
    const first = max(0, left);
    const last = min(right, this.width - 1);
    if (!(first <= last)) return;
    const { pixels } = this;
    const start = (row * this.width + first) | 0;
    const end = (row * this.width + last + 1) | 0;
    if (end - start > SHORT_SPAN) pixels.fill(pixel, start, end);
    else for (let index = start; index < end; index++) pixels[index] = pixel;
  }
}
