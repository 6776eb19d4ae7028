import { type Color, OPAQUE } from './color.ts';
import { GLYPH_HEIGHT, GLYPH_WIDTH, glyphRows } from './glyphs.ts';
import { solidOffsets } from './pixel-offsets.ts';
import type { Sprite } from './sprite.ts';

/**
 * The space that one character takes at each size. A capital is 5 by 7 dots, at the top left of that space,
 * and each dot is `scale` pixels wide.
 */
export const TEXT_SIZES = {
  small: { width: 6, height: 9, scale: 1 },
  normal: { width: 12, height: 17, scale: 2 },
  large: { width: 18, height: 26, scale: 3 },
  huge: { width: 30, height: 43, scale: 5 },
} as const;

export type TextSize = keyof typeof TEXT_SIZES;

export interface TextStyle {
  /** `normal` unless given. */
  size?: TextSize;
  /** Enlarges that size by a whole number. */
  scale?: number;
  /** Which part of each line stands at `x`; `left` unless given. */
  align?: 'left' | 'center' | 'right';
  /** Lines longer than this many pixels wrap. */
  width?: number;
  shadow?: Color;
}

/** The text with one character for each that is seen. So an accent joins its letter, and invisible marks go. */
export function composed(text: string): string {
  return /[^\0-\xff]/.test(text)
    ? text.normalize().replace(/[\u200b-\u200f\u2060\ufeff]|\p{Variation_Selector}/gu, '')
    : text;
}

/** From the first character's left edge to the last one's right edge. */
export function textWidth(text: string, size: TextSize = 'normal'): number {
  const { width, scale } = TEXT_SIZES[size];
  return Math.max(0, [...composed(text)].length * width - scale);
}

/** Breaks text into lines of at most `maxWidth` pixels, between words where it can. */
export function wrapText(text: string, maxWidth: number, size: TextSize = 'normal'): string[] {
  const { width, scale } = TEXT_SIZES[size];
  const columns = Math.max(1, Math.floor((maxWidth + scale) / width));
  const line = new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, 'gu');
  return (composed(text).match(line) ?? []).map((found) => found.trimEnd());
}

/** The lines that `drawText` draws. */
export function linesOf(text: string | number, { size, scale = 1, width }: TextStyle): string[] {
  const lines = composed(String(text)).split('\n');
  if (width === undefined) return lines;
  return lines.flatMap((line) => (line.trim() ? wrapText(line, width / scale, size) : ''));
}

/** The width and height that `drawText` covers with the same text and style. */
export function measureText(text: string | number, style: TextStyle = {}): { width: number; height: number } {
  const { size = 'normal', scale = 1 } = style;
  const lines = linesOf(text, style);
  const width = lines.reduce((widest, line) => Math.max(widest, textWidth(line, size)), 0);
  return { width: width * scale, height: lines.length * TEXT_SIZES[size].height * scale };
}

const LARGEST_FIRST = ['huge', 'large', 'normal'] as const;

/** The largest size, up to `largest`, at which a line fits a width; `small` if none does. */
export function fittingSize(text: string, width: number, largest: (typeof LARGEST_FIRST)[number]): TextSize {
  const sizes = LARGEST_FIRST.slice(LARGEST_FIRST.indexOf(largest));
  return sizes.find((size) => textWidth(text, size) <= width) ?? 'small';
}

/** The picture of one character at one size. */
interface Glyph extends Sprite {
  /** Its `solidOffsets` for the last screen that it was drawn on. */
  cache?: { screenWidth: number; offsets: Int32Array };
}

export function offsetsOf(glyph: Glyph, screenWidth: number): Int32Array {
  if (glyph.cache?.screenWidth !== screenWidth)
    glyph.cache = { screenWidth, offsets: solidOffsets(glyph, screenWidth) };
  return glyph.cache.offsets;
}

/** Enlarges a glyph, and fills the notches beside its diagonals so that curves stay smooth. */
function enlarge(rows: readonly string[], scale: number): Glyph {
  const width = GLYPH_WIDTH * scale;
  const height = GLYPH_HEIGHT * scale;
  const inked = (column: number, row: number): boolean => rows[row]?.[column] === '#';
  const pixels = new Int32Array(width * height);
  const notch = Math.ceil((scale - 1) * 0.7);
  for (let row = 0; row < GLYPH_HEIGHT; row++) {
    for (let column = 0; column < GLYPH_WIDTH; column++) {
      /** Fills a triangle with sides of `reach` pixels, in the corner of this dot that (dx, dy) points to. */
      const fillCorner = (dx: number, dy: number, reach: number): void => {
        for (let down = 0; down < Math.min(reach, scale); down++) {
          const start = (row * scale + (dy < 0 ? down : scale - 1 - down)) * width + column * scale;
          const length = Math.min(reach - down, scale);
          const from = dx < 0 ? start : start + scale - length;
          pixels.fill(OPAQUE, from, from + length);
        }
      };
      if (inked(column, row)) fillCorner(-1, -1, 2 * scale);
      else
        for (const dx of [-1, 1])
          for (const dy of [-1, 1])
            if (inked(column + dx, row) && inked(column, row + dy) && !inked(column + dx, row + dy))
              fillCorner(dx, dy, notch);
    }
  }
  return { width, height, pixels, cache: undefined };
}

/** The glyphs made so far, indexed by Unicode code point. */
const glyphs: Record<TextSize, Glyph[]> = { small: [], normal: [], large: [], huge: [] };

export function glyphOfCodePoint(codePoint: number, size: TextSize): Glyph {
  const known = glyphs[size];
  known[codePoint] ??= enlarge(glyphRows(String.fromCodePoint(codePoint)), TEXT_SIZES[size].scale);
  return known[codePoint];
}

export function glyphOf(character: string, size: TextSize): Glyph {
  return glyphOfCodePoint(character.codePointAt(0) ?? 0, size);
}
