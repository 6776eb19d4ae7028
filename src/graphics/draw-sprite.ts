import { cos, sin } from '../common/trigonometry.ts';
import type { Edges, Point } from './box.ts';
import { blend, type Color, coverOf, FULL_COVER, toPixel } from './color.ts';
import { runsOf, type Sprite } from './sprite.ts';

export interface SpriteStyle {
  flipX?: boolean;
  flipY?: boolean;
  /** Whole numbers look best. */
  scale?: number;
  /** Paints the sprite's shape in this one colour. */
  color?: Color;
  /** Turns it clockwise round its middle, in radians. */
  angle?: number;
  /** The point to turn it round in place of its middle, in its own pixels. */
  pivot?: Point;
  /** From 0 to 1; 1 unless given. */
  opacity?: number;
}

const { abs, ceil, floor, max, min } = Math;
/** Keeps a rounding error from moving a pixel that lies exactly on an edge, as at a quarter turn. */
const NUDGE = 1e-7;

/** What a pixel of a sprite makes of the pixel under it. */
function paint(under: number, pixel: number, tint: number | undefined, cover: number): number {
  const alpha = pixel >>> 24;
  const share = ((alpha + (alpha >> 7)) * cover) >> 8;
  if (share === FULL_COVER) return tint ?? pixel;
  // A transparent tint erases, and a faint pixel is not enough for that.
  return tint === 0 ? under : blend(under, tint ?? pixel, share);
}

function drawTurned(
  target: Sprite,
  clip: Edges,
  sprite: Sprite,
  x: number,
  y: number,
  style: SpriteStyle,
): void {
  const { flipX, flipY, scale = 1, color, angle = 0, opacity = 1, pivot } = style;
  const { pixels, width } = target;
  const { pixels: source, width: columns, height: rows } = sprite;
  const tint = color === undefined ? undefined : toPixel(color);
  const cover = coverOf(opacity);
  const [sine, cosine] = [sin(angle), cos(angle)];
  const [pivotX, pivotY] = [pivot?.x ?? columns / 2, pivot?.y ?? rows / 2];
  const [armX, armY] = [columns / 2 - pivotX, rows / 2 - pivotY];
  const middleX = x + (pivotX + armX * cosine - armY * sine) * scale;
  const middleY = y + (pivotY + armX * sine + armY * cosine) * scale;
  const reachX = ((abs(cosine) * columns + abs(sine) * rows) * scale) / 2;
  const reachY = ((abs(sine) * columns + abs(cosine) * rows) * scale) / 2;
  const left = max(clip.left, floor(middleX - reachX));
  const right = min(clip.right, ceil(middleX + reachX));
  const bottom = min(clip.bottom, ceil(middleY + reachY));
  if (!(left < right)) return;
  // Each pixel of the target is turned back, to find its place (u, v) in the sprite.
  const [perU, perV] = [(flipX ? -1 : 1) / scale, (flipY ? -1 : 1) / scale];
  const [stepU, stepV] = [cosine * perU, -sine * perV];
  const dx = left + 0.5 + NUDGE - middleX;
  for (let row = max(clip.top, floor(middleY - reachY)); row < bottom; row++) {
    const dy = row + 0.5 + NUDGE - middleY;
    let u = columns / 2 + (dx * cosine + dy * sine) * perU;
    let v = rows / 2 + (dy * cosine - dx * sine) * perV;
    const end = (row * width + right) | 0;
    for (let index = (row * width + left) | 0; index < end; index++, u += stepU, v += stepV) {
      if (!(u >= 0 && v >= 0 && u < columns && v < rows)) continue;
      const pixel = source[(v | 0) * columns + (u | 0)];
      if (pixel) pixels[index] = paint(pixels[index] as number, pixel, tint, cover);
    }
  }
}

/** Draws a sprite on the part of `target` that is inside `clip`. `left` and `top` are whole numbers. */
export function drawSprite(
  target: Sprite,
  clip: Edges,
  sprite: Sprite,
  left: number,
  top: number,
  style: SpriteStyle,
): void {
  const { flipX = false, flipY = false, scale = 1, color, angle = 0, opacity = 1 } = style;
  if (!(opacity > 0 && scale > 0)) return;
  if (angle !== 0) {
    drawTurned(target, clip, sprite, left, top, style);
    return;
  }
  const { pixels, width } = target;
  const tint = color === undefined ? undefined : toPixel(color);
  const cover = coverOf(opacity);
  const first = max(0, clip.left - left);
  const end = min(ceil(sprite.width * scale), clip.right - left);
  const firstRow = max(0, clip.top - top);
  const endRow = min(sprite.height * scale, clip.bottom - top);
  if (!(first < end && firstRow < endRow)) return;
  const isUnchanged = tint === undefined && cover === FULL_COVER;
  const isPlain = isUnchanged && scale === 1 && !flipX && !flipY;
  const runs = isPlain && end - first === sprite.width && runsOf(sprite);
  if (runs) {
    for (const run of runs)
      if (run.y >= firstRow && run.y < endRow)
        pixels.set(run.pixels, ((top + run.y) * width + left + run.x) | 0);
    return;
  }
  const source = sprite.pixels;
  const step = flipX ? -1 : 1;
  for (let row = firstRow; row < endRow; row++) {
    const sourceRow = flipY ? sprite.height - 1 - floor(row / scale) : floor(row / scale);
    const from = (sourceRow * sprite.width + (flipX ? sprite.width - 1 : 0)) | 0;
    const to = ((top + row) * width + left) | 0;
    for (let column = first | 0; column < end; column++) {
      const pixel = source[from + step * (scale === 1 ? column : floor(column / scale))];
      if (!pixel) continue;
      if (isUnchanged && pixel >> 24 === -1) pixels[to + column] = pixel;
      else pixels[to + column] = paint(pixels[to + column] as number, pixel, tint, cover);
    }
  }
}
