import { type Color, toPixel } from './color.ts';

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Row by row in the frame buffer's form, with 0 where the sprite is transparent. */
  readonly pixels: Int32Array;
}

/** The rows of a block of text art, without indentation or blank lines. */
export function rowsOf(art: string): string[] {
  return art.trim().split(/\s+/);
}

/** A sprite from text art: one character a pixel, `.` for transparent, any other looked up in `colors`. */
export function sprite(art: string, colors: Readonly<Record<string, Color>>): Sprite {
  const rows = rowsOf(art);
  const width = Math.max(...rows.map((row) => row.length));
  const pixels = new Int32Array(width * rows.length);
  rows.forEach((row, y) => {
    [...row].forEach((mark, x) => {
      if (mark === '.') return;
      const color = colors[mark];
      if (color === undefined)
        throw new Error(`Row ${y + 1} of a sprite has "${mark}", which has no colour.`);
      pixels[y * width + x] = toPixel(color);
    });
  });
  return { width, height: rows.length, pixels };
}
