import type { Box } from '../graphics/box.ts';
import { rowsOf } from '../graphics/sprite.ts';

/** One character of a level, and the square that it covers. */
export interface Tile extends Box {
  mark: string;
}

/** A tile of `size` pixels a side for each character of text art, with the first one's corner at (x, y). */
export function tilesOf(art: string, size: number, x = 0, y = 0): Tile[] {
  return rowsOf(art).flatMap((marks, row) =>
    [...marks].map((mark, column) => ({
      mark,
      x: x + column * size,
      y: y + row * size,
      width: size,
      height: size,
    })),
  );
}
