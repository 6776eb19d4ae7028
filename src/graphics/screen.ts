import { clamp } from '../common/arithmetic.ts';
import type { Box, Edges } from './box.ts';
import { blend, type Color, coverOf, fromPixel, OPAQUE, toPixel } from './color.ts';
import { drawSprite, type SpriteStyle } from './draw-sprite.ts';
import { glyphOfCodePoint, linesOf, offsetsOf, TEXT_SIZES, type TextStyle, textWidth } from './font.ts';
import { fillOffsets } from './pixel-offsets.ts';
import { circleReach, cornerInset, fillSpan, insetsOf } from './spans.ts';
import type { Sprite } from './sprite.ts';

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

  private cameraX = 0;
  private cameraY = 0;
  private clip: Edges;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`A screen's sides must be whole numbers above 0, not ${width} by ${height}.`);
    }
    this.pixels = new Int32Array(width * height).fill(OPAQUE);
    this.clip = { left: 0, top: 0, right: width, bottom: height };
  }

  /** The part of the world that can be drawn on, with the camera and the clip as they are. */
  get visible(): Box {
    const { left, top, right, bottom } = this.clip;
    return { x: left + this.cameraX, y: top + this.cameraY, width: right - left, height: bottom - top };
  }

  /** From now on, the point (x, y) is drawn at the top left corner. Without a point, the camera goes back to (0, 0). */
  setCamera(x = 0, y = 0): void {
    this.cameraX = floor(x);
    this.cameraY = floor(y);
  }

  /** From now on, only this box of the screen is drawn on, wherever the camera is. Without a box, all of it is. */
  setClip(box?: Box): void {
    const { x, y, width, height } = box ?? { x: 0, y: 0, width: this.width, height: this.height };
    const left = clamp(floor(x), 0, this.width) | 0;
    const top = clamp(floor(y), 0, this.height) | 0;
    const right = clamp(floor(x) + floor(width), left, this.width) | 0;
    const bottom = clamp(floor(y) + floor(height), top, this.height) | 0;
    this.clip = { left, top, right, bottom };
  }

  clear(color: Color = 0): void {
    const { left, top, right, bottom } = this.clip;
    if (right - left === this.width) this.pixels.fill(toPixel(color), top * this.width, bottom * this.width);
    else this.block(left, top, right, bottom, toPixel(color));
  }

  /** Black outside the screen. */
  getPixel(x: number, y: number): Color {
    return fromPixel(this.pixelAt(x, y));
  }

  drawPixel(x: number, y: number, color: Color): void {
    const { left, top, right, bottom } = this.clip;
    const column = floor(x) - this.cameraX;
    const row = floor(y) - this.cameraY;
    if (column >= left && row >= top && column < right && row < bottom)
      this.pixels[row * this.width + column] = toPixel(color);
  }

  /** Includes both ends. */
  drawLine(x1: number, y1: number, x2: number, y2: number, color: Color): void {
    const dx = floor(x2) - floor(x1);
    const dy = floor(y2) - floor(y1);
    if (!Number.isFinite(dx + dy)) return;
    const steep = abs(dy) > abs(dx);
    const { pixels, width, clip } = this;
    const startX = floor(x1) - this.cameraX;
    const startY = floor(y1) - this.cameraY;
    const start = steep ? startY : startX;
    const run = steep ? dy : dx;
    const rise = steep ? dx : dy;
    const low = max(steep ? clip.top : clip.left, min(start, start + run));
    const high = min((steep ? clip.bottom : clip.right) - 1, max(start, start + run));
    // Bresenham's algorithm takes one step at a time along the line's longer axis. Steps before the edge of the
    // screen are skipped: `drift` is the error that they would have added up to.
    const along = run < 0 ? high : low;
    const length = 2 * max(1, abs(run));
    const slope = 2 * abs(rise);
    const drift = abs(along - start) * slope + length / 2 - 1;
    const sideways = rise < 0 ? -1 : 1;
    const firstAcross = steep ? clip.left : clip.top;
    const endAcross = steep ? clip.right : clip.bottom;
    const alongStride = steep ? width : 1;
    const acrossStride = steep ? 1 : width;
    const forwards = run < 0 ? -alongStride : alongStride;
    const pixel = toPixel(color);
    let across = (steep ? startX : startY) + sideways * floor(drift / length);
    let error = drift % length;
    let index = (along * alongStride) | 0;
    for (let left = high - low; left >= 0; left--) {
      if (across >= firstAcross && across < endAcross) pixels[index + across * acrossStride] = pixel;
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
    const left = floor(x) - this.cameraX;
    const top = floor(y) - this.cameraY;
    this.block(left, top, left + floor(width), top + floor(height), toPixel(color));
  }

  fillRoundedRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    color: Color,
  ): void {
    const { clip } = this;
    const left = floor(x) - this.cameraX;
    const right = left + floor(width);
    const top = floor(y) - this.cameraY;
    const bottom = top + floor(height);
    const corner = floor(min(radius, (width - 1) / 2, (height - 1) / 2));
    if (!(corner >= 0)) return;
    const pixel = toPixel(color);
    const insets = insetsOf(corner);
    const lastRow = min(bottom, clip.bottom) - 1;
    for (let row = max(clip.top, top); row <= lastRow; row++) {
      const depth = min(row - top, bottom - 1 - row);
      if (depth >= corner) {
        const next = max(row + 1, bottom - corner);
        this.block(left, row, right, next, pixel);
        row = next - 1;
      } else {
        const inset = insets?.[depth] ?? cornerInset(corner, depth);
        const from = max(clip.left, left + inset);
        const to = min(clip.right, right - inset);
        if (from < to)
          fillSpan(this.pixels, (row * this.width + from) | 0, (row * this.width + to) | 0, pixel);
      }
    }
  }

  drawCircle(x: number, y: number, radius: number, color: Color): void {
    const centerX = floor(x) - this.cameraX;
    const centerY = floor(y) - this.cameraY;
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
    const { pixels, clip } = this;
    const cover = coverOf(opacity);
    const pixel = toPixel(color);
    const [column, top] = [floor(x) - this.cameraX, floor(y) - this.cameraY];
    const left = max(clip.left, column);
    const right = min(clip.right, column + floor(width));
    if (!(left < right)) return;
    const bottom = min(clip.bottom, top + floor(height));
    for (let row = max(clip.top, top); row < bottom; row++) {
      const end = (row * this.width + right) | 0;
      for (let index = (row * this.width + left) | 0; index < end; index++)
        pixels[index] = blend(pixels[index] ?? 0, pixel, cover);
    }
  }

  /** With its top left corner at (x, y), before it is turned. */
  drawSprite(sprite: Sprite, x: number, y: number, style: SpriteStyle = {}): void {
    drawSprite(this, this.clip, sprite, floor(x) - this.cameraX, floor(y) - this.cameraY, style);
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
    const { pixels, width, clip } = this;
    const cell = TEXT_SIZES[size];
    const pixel = toPixel(color);
    const top = floor(y) - this.cameraY;
    if (!(top < clip.bottom && top + cell.height * scale > clip.top)) return;
    const fitsDown = scale === 1 && top >= clip.top && top + cell.height <= clip.bottom;
    let left = floor(
      x -
        this.cameraX -
        (align === 'left' ? 0 : (textWidth(line, size) * scale) / (align === 'center' ? 2 : 1)),
    );
    // `for...of` would make a string of each character, and text would take a tenth longer.
    for (let index = 0; index < line.length; index++) {
      const codePoint = line.codePointAt(index) ?? 0;
      // A character such as an emoji takes two places in a string.
      if (codePoint > 0xffff) index++;
      const glyph = glyphOfCodePoint(codePoint, size);
      if (fitsDown && left >= clip.left && left + cell.width <= clip.right)
        fillOffsets(pixels, (top * width + left) | 0, offsetsOf(glyph, width), pixel);
      else drawSprite(this, clip, glyph, left, top, { color, scale });
      left += cell.width * scale;
    }
  }

  /** 0 outside the screen. */
  protected pixelAt(x: number, y: number): number {
    const column = floor(x) - this.cameraX;
    return column >= 0 && column < this.width
      ? (this.pixels[(floor(y) - this.cameraY) * this.width + column] ?? 0)
      : 0;
  }

  /** Fills from `left` and `top` up to, but not including, `right` and `bottom`. All are whole numbers. */
  private block(left: number, top: number, right: number, bottom: number, pixel: number): void {
    const { pixels, width, clip } = this;
    if (!(left < clip.right && right > clip.left && top < clip.bottom && bottom > clip.top)) return;
    const first = left > clip.left ? left | 0 : clip.left;
    const length = (right < clip.right ? right | 0 : clip.right) - first;
    const stop = (bottom < clip.bottom ? bottom | 0 : clip.bottom) * width;
    for (let start = (top > clip.top ? top | 0 : clip.top) * width + first; start < stop; start += width)
      fillSpan(pixels, start, start + length, pixel);
  }
}
