import { at, type Box, type Point } from 'tickcade';
import { inLane, inYard, LANE_START, TRACK_START } from './track.ts';

/** Both views show the same cross on a grid of this many squares a side. */
const GRID = 11;
const MIDDLE = 5;

// The first seat's quarter of the track. The other quarters are the same, turned clockwise.
const QUARTER_X = [0, 1, 2, 3, 4, 4, 4, 4, 4, 5];
const QUARTER_Y = [4, 4, 4, 4, 4, 3, 2, 1, 0, 0];

export function turnClockwise(point: Point, quarters: number): Point {
  return quarters === 0 ? point : turnClockwise({ x: GRID - 1 - point.y, y: point.x }, quarters - 1);
}

/** The square on which a seat's token at this position stands. */
export function squareOf(seat: number, position: number): Point {
  if (inLane(position)) return turnClockwise({ x: 1 + position - LANE_START, y: MIDDLE }, seat);
  if (inYard(position)) {
    // Every yard fills by columns from its top left, so it is shifted and not turned.
    const corner = turnClockwise({ x: 0, y: 0 }, seat);
    return {
      x: Math.min(corner.x, GRID - 2) + Math.floor((position - 1) / 2),
      y: Math.min(corner.y, GRID - 2) + ((position - 1) % 2),
    };
  }
  const index = position - TRACK_START;
  return turnClockwise(
    { x: at(QUARTER_X, index % 10), y: at(QUARTER_Y, index % 10) },
    Math.floor(index / 10),
  );
}

const SQUARE_SIZE = 21;
export const BOARD: Box = { x: 4, y: 4, width: GRID * SQUARE_SIZE, height: GRID * SQUARE_SIZE };

/** The middle of a square on the touchscreen. */
export function toPixels({ x, y }: Point): Point {
  return {
    x: Math.floor(BOARD.x + (x + 0.5) * SQUARE_SIZE),
    y: Math.floor(BOARD.y + (y + 0.5) * SQUARE_SIZE),
  };
}

export function spotOf(seat: number, position: number): Point {
  const { x, y } = squareOf(seat, position);
  // A yard stands a little in from its corner.
  const inset = inYard(position) ? 0.15 : 0;
  return toPixels({ x: x + inset * Math.sign(MIDDLE - x), y: y + inset * Math.sign(MIDDLE - y) });
}

export const DIE_SIDE = 31;

/** The die lies in the mover's own corner, so that it reads from every side of the table. */
export function dieSpotOf(seat: number): Point {
  return toPixels(turnClockwise({ x: 2.42, y: 2.42 }, seat));
}

const PIP_PATTERNS = ['....#....', '..#...#..', '..#.#.#..', '#.#...#.#', '#.#.#.#.#', '#.##.##.#'];

/** A die's pips, with x and y from -1 to 1, counted from its middle. */
export function pipsOf(die: number): Point[] {
  return [...at(PIP_PATTERNS, die - 1)].flatMap((mark, index) =>
    mark === '#' ? [{ x: (index % 3) - 1, y: Math.floor(index / 3) - 1 }] : [],
  );
}
