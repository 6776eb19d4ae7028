import { at } from 'tickcade';
import { requireWhole } from '../../common/errors.ts';
import { pilotFor } from './bots/pilot.ts';
import { DIRECTIONS, FOOD, FREE } from './rules.ts';

export type { SnakeState } from './rules.ts';

type Direction = (typeof DIRECTIONS)[number];

/** Cells are `y * width + x`, and the body is head first. */
export type Pilot = (body: readonly number[], food: number) => Direction;

const MAX_SIDE = 1000;

function checkPosition(width: number, size: number, body: readonly number[], food: number): void {
  const taken = new Uint8Array(size);
  for (let index = 0; index < body.length; index++) {
    const cell = body[index] as number;
    if (typeof cell !== 'number' || taken[cell] === undefined)
      requireWhole(`body[${index}]`, cell, 0, size - 1);
    if (taken[cell]) throw new RangeError(`body[${index}] is on ${cell}, where the snake already is.`);
    taken[cell] = 1;
    if (index === 0) continue;
    const before = body[index - 1] as number;
    const gap = Math.abs(cell - before);
    if (gap !== width && (gap !== 1 || Math.max(cell, before) % width === 0))
      throw new RangeError(`body[${index}] is on ${cell}, which is not next to ${before}.`);
  }
  requireWhole('food', food, 0, size - 1);
  if (taken[food]) throw new RangeError(`food is on ${food}, where the snake is.`);
}

/**
 * A pilot for one game, in which food grows the snake by one, and walls and the whole body kill, the tail too.
 * It fills the board. If both sides are odd, no loop covers every cell, and it often ends one cell short.
 */
export function createPilot(board: { width: number; height: number }): Pilot {
  if (typeof board !== 'object' || !board)
    throw new TypeError('createPilot needs the size of the board, such as { width: 30, height: 30 }.');
  const { width, height } = board;
  requireWhole('width', width, 2, MAX_SIDE);
  requireWhole('height', height, 2, MAX_SIDE);
  const cells = Array<number>(width * height).fill(FREE);
  const steer = pilotFor({ columns: width, rows: height, walls: true }, cells, true);
  const strides = [-width, 1, width, -1];
  const expected = { head: -1, tail: -1, length: 0, food: 0 };

  return (body, food) => {
    if (!Array.isArray(body) || body.length === 0)
      throw new TypeError('body must be an array of at least one cell, head first.');
    const { head, tail, length } = expected;
    // Checking every cell at every step would take longer than steering.
    if (body[0] !== head || body.at(-1) !== tail || body.length !== length || food !== expected.food) {
      checkPosition(width, cells.length, body, food);
      cells[expected.food] = FREE;
      cells[food] = FOOD;
    }
    const direction = steer(body, cells);
    expected.head = at(body, 0) + at(strides, direction);
    expected.tail = body.at(-2) ?? expected.head;
    expected.length = body.length;
    expected.food = food;
    return at(DIRECTIONS, direction);
  };
}
