import { requireWhole } from '../common/errors.ts';
import type { Box } from '../graphics/box.ts';
import type { Color } from '../graphics/color.ts';
import type { Screen } from '../graphics/screen.ts';
import { rowsOf, type Sprite } from '../graphics/sprite.ts';
import type { Tile } from './tiles.ts';

const EMPTY = '.';

/** What the marks of a map do to a body in `moveAndSlide`. Each is a text with all of its marks, such as `'#='`. */
export interface TileKinds {
  /** `'#'` unless given. */
  solid?: string;
  /** A body can stand on these, and jump up through them. */
  platforms?: string;
}

/** A level made of square tiles, each named by one character: its mark. All places are in pixels. */
export class TileMap {
  readonly width: number;
  readonly height: number;
  readonly solid: string;
  readonly platforms: string;
  private readonly columns: number;
  private readonly rows: number;
  /** Code points, row by row. */
  private readonly marks: Int32Array;

  /** `art` has a line for each row, with `.` for an empty tile. `size` is the side of a tile. */
  constructor(
    art: string,
    readonly size: number,
    { solid = '#', platforms = '' }: TileKinds = {},
  ) {
    requireWhole("A tile's size", size, 1, 1024);
    const lines = rowsOf(art).map((line) => [...line]);
    const columns = lines.reduce((most, { length }) => Math.max(most, length), 0);
    this.columns = columns;
    this.rows = lines.length;
    this.width = columns * size;
    this.height = lines.length * size;
    this.solid = solid;
    this.platforms = platforms;
    this.marks = new Int32Array(columns * lines.length).map((_, index) =>
      codeOf(lines[Math.floor(index / columns)]?.[index % columns]),
    );
  }

  /** The mark of the tile at a point; `.` outside the map. */
  markAt(x: number, y: number): string {
    return String.fromCodePoint(this.marks[this.indexAt(x, y)] ?? codeOf(EMPTY));
  }

  /** Changes the tile at a point. Outside the map, it does nothing. */
  setMark(x: number, y: number, mark: string): void {
    this.marks[this.indexAt(x, y)] = codeOf(mark);
  }

  /** Every tile that has one of these marks, row by row. */
  find(marks: string): Tile[] {
    return this.touching({ x: 0, y: 0, width: this.width, height: this.height }, marks);
  }

  /** The tiles that a box overlaps: those with one of these marks, or else all that are not empty. */
  touching({ x, y, width, height }: Box, marks?: string): Tile[] {
    const { size, columns, rows } = this;
    const tiles: Tile[] = [];
    for (let row = Math.max(0, Math.floor(y / size)); row < rows && row * size < y + height; row++) {
      for (
        let column = Math.max(0, Math.floor(x / size));
        column < columns && column * size < x + width;
        column++
      ) {
        const mark = String.fromCodePoint(this.marks[row * columns + column] as number);
        if (marks === undefined ? mark !== EMPTY : marks.includes(mark))
          tiles.push({ mark, x: column * size, y: row * size, width: size, height: size });
      }
    }
    return tiles;
  }

  /** Draws the tiles that are in view. `looks` has a colour, a sprite or a function for each mark to draw. */
  draw(screen: Screen, looks: Readonly<Record<string, Color | Sprite | ((tile: Tile) => void)>>): void {
    const { size } = this;
    for (const tile of this.touching(screen.visible, Object.keys(looks).join(''))) {
      const look = looks[tile.mark];
      if (typeof look === 'number') screen.fillRectangle(tile.x, tile.y, size, size, look);
      else if (typeof look === 'function') look(tile);
      else if (look) screen.drawSprite(look, tile.x, tile.y, { scale: size / look.width });
    }
  }

  /** -1 outside the map. */
  private indexAt(x: number, y: number): number {
    const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isInside ? Math.floor(y / this.size) * this.columns + Math.floor(x / this.size) : -1;
  }
}

function codeOf(mark?: string): number {
  return (mark || EMPTY).codePointAt(0) as number;
}
