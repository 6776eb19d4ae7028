import { type Color, fromPixel, OPAQUE, toPixel } from './color.ts';
import { glyphOfCodePoint, linesOf, offsetsOf, TEXT_SIZES, type TextStyle, textWidth } from './font.ts';
import { fillOffsets } from './pixel-offsets.ts';
import { circleReach, cornerInset, fillSpan, insetsOf } from './spans.ts';
import { runsOf, type Sprite } from './sprite.ts';

export interface SpriteStyle {
  flipX?: boolean;
  flipY?: boolean;
  /** Whole numbers look best. */
  scale?: number;
  /** Paints every solid pixel of the sprite in this one colour. */
  color?: Color;
}

const { abs, ceil, floor, max, min } = Math;

/**
 * A software frame buffer, so that a frame is the same to the pixel everywhere. Drawing clips and never
 * wraps, fractions are rounded down, NaN draws nothing, and a huge shape costs only what is visible.
 */
export class Screen {
  /** Row by row. Its bytes are R, G, B, A, as a canvas or a PNG wants them. */
  readonly pixels: Int32Array<ArrayBuffer>;

  /** Turned off while a menu covers the game, so that parts of words do not show around the menu. */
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
    const { pixels, width, height } = this;
    const start = floor(steep ? y1 : x1);
    const run = steep ? dy : dx;
    const rise = steep ? dx : dy;
    const last = (steep ? height : width) - 1;
    const low = max(0, min(start, start + run));
    const high = min(last, max(start, start + run));
    // Bresenham's algorithm takes one step at a time along the line's longer axis. Steps before the edge of the
    // screen are skipped: `drift` is the error that they would have added up to.
    const along = run < 0 ? high : low;
    const length = 2 * max(1, abs(run));
    const slope = 2 * abs(rise);
    const drift = abs(along - start) * slope + length / 2 - 1;
    const sideways = rise < 0 ? -1 : 1;
    const breadth = steep ? width : height;
    const alongStride = steep ? width : 1;
    const acrossStride = steep ? 1 : width;
    const forwards = run < 0 ? -alongStride : alongStride;
    const pixel = toPixel(color);
    let across = floor(steep ? x1 : y1) + sideways * floor(drift / length);
    let error = drift % length;
    let index = (along * alongStride) | 0;
    for (let left = high - low; left >= 0; left--) {
      if (across >= 0 && across < breadth) pixels[index + across * acrossStride] = pixel;
      index += forwards;
      error += slope;
      if (error >= length) {
        error -= length;
        across += sideways;
      }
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
    this.block(floor(x), floor(y), floor(x) + floor(width), floor(y) + floor(height), toPixel(color));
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
    const right = left + floor(width);
    const top = floor(y);
    const bottom = top + floor(height);
    const corner = floor(min(radius, (width - 1) / 2, (height - 1) / 2));
    if (!(corner >= 0)) return;
    const pixel = toPixel(color);
    const insets = insetsOf(corner);
    const lastRow = min(bottom, this.height) - 1;
    for (let row = max(0, top); row <= lastRow; row++) {
      const depth = min(row - top, bottom - 1 - row);
      if (depth >= corner) {
        const next = max(row + 1, bottom - corner);
        this.block(left, row, right, next, pixel);
        row = next - 1;
      } else {
        const inset = insets?.[depth] ?? cornerInset(corner, depth);
        const from = max(0, left + inset);
        const to = min(this.width, right - inset);
        if (from < to)
          fillSpan(this.pixels, (row * this.width + from) | 0, (row * this.width + to) | 0, pixel);
      }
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
      this.block(centerX - outer, row, centerX - inner + 1, row + 1, pixel);
      this.block(centerX + inner, row, centerX + outer + 1, row + 1, pixel);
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
    // Red and blue have a spare byte between them, so one multiplication scales both.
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
    const end = min(ceil(sprite.width * scale), width - left);
    const bottom = min(sprite.height * scale, this.height - top);
    if (!(first < end)) return;
    const runs = scale === 1 && !flipX && !flipY && !tint && end - first === sprite.width && runsOf(sprite);
    if (runs) {
      for (const run of runs)
        if (top + run.y >= 0 && run.y < bottom)
          pixels.set(run.pixels, ((top + run.y) * width + left + run.x) | 0);
      return;
    }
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
    const { pixels, width, height } = this;
    const cell = TEXT_SIZES[size];
    const pixel = toPixel(color);
    const top = floor(y);
    if (!(top < height && top + cell.height * scale > 0)) return;
    const fitsDown = scale === 1 && top >= 0 && top + cell.height <= height;
    let left = floor(
      x - (align === 'left' ? 0 : (textWidth(line, size) * scale) / (align === 'center' ? 2 : 1)),
    );
    // `for...of` would make a string of each character, and text would take a tenth longer.
    for (let index = 0; index < line.length; index++) {
      const codePoint = line.codePointAt(index) ?? 0;
      // A character such as an emoji takes two places in a string.
      if (codePoint > 0xffff) index++;
      const glyph = glyphOfCodePoint(codePoint, size);
      if (fitsDown && left >= 0 && left + cell.width <= width)
        fillOffsets(pixels, (top * width + left) | 0, offsetsOf(glyph, width), pixel);
      else this.drawSprite(glyph, left, top, { color, scale });
      left += cell.width * scale;
    }
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Fills from `left` and `top` up to, but not including, `right` and `bottom`. All are whole numbers. */
  private block(left: number, top: number, right: number, bottom: number, pixel: number): void {
    const { pixels, width, height } = this;
    if (!(left < width && right > 0 && top < height && bottom > 0)) return;
    const first = left > 0 ? left | 0 : 0;
    const length = (right < width ? right | 0 : width) - first;
    const stop = (bottom < height ? bottom | 0 : height) * width;
    for (let start = (top > 0 ? top | 0 : 0) * width + first; start < stop; start += width)
      fillSpan(pixels, start, start + length, pixel);
  }
}
