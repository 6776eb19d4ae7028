import { type Action, type Outcome, type Random, type Rules, wrap } from 'tickcade';
import { mazeCells } from './mazes.ts';
import type { SnakeOptions } from './options.ts';

/** Each action is one step in a direction. They go clockwise. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

export const FIELD = { width: 320, height: 220 };
export const START_LENGTH = 3;

export const FREE = 0;
export const FOOD = 1;
export const SNAKE = 2;
export const WALL = 3;
/** Where a step through the outer wall leads. */
export const OUTSIDE = -1;

/** A cell is `y * columns + x`. */
export interface Board {
  columns: number;
  rows: number;
  walls: boolean;
}

export interface SnakeState extends Board {
  /** What is on each cell. */
  cells: number[];
  /** Head first. */
  body: number[];
  heading: Action;
  outcome: Outcome;
}

export type SnakeEvent = 'ate' | 'crashed' | 'filled';

export function opposite(direction: Action): Action {
  return (direction + 2) % 4;
}

export function neighbor({ columns, rows, walls }: Board, cell: number, direction: Action): number {
  const x = (cell % columns) + (STEP_X[direction] ?? 0);
  const y = Math.floor(cell / columns) + (STEP_Y[direction] ?? 0);
  if (x >= 0 && y >= 0 && x < columns && y < rows) return y * columns + x;
  return walls ? OUTSIDE : wrap(y, rows) * columns + wrap(x, columns);
}

/** The head may enter the tail's cell, because the tail leaves it in the same step. */
function canEnter({ cells, body }: Readonly<SnakeState>, cell: number): boolean {
  return cells[cell] === FREE || cells[cell] === FOOD || cell === body.at(-1);
}

function placeFood({ cells }: SnakeState, random: Random): void {
  let free = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === FREE) free++;
  if (free === 0) return;
  let cell = -1;
  for (let skips = random.below(free); skips >= 0;) if (cells[++cell] === FREE) skips--;
  cells[cell] = FOOD;
}

export const rules: Rules<SnakeState, SnakeOptions, SnakeEvent> = {
  revision: 1,
  actions: DIRECTIONS,

  start({ cell: cellSize, walls, maze, foods }, random) {
    const columns = Math.floor(FIELD.width / cellSize);
    const rows = Math.floor(FIELD.height / cellSize);
    const head = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
    const body = Array.from({ length: START_LENGTH }, (_, index) => head + index);
    const cells = Array<number>(columns * rows).fill(FREE);
    for (const cell of mazeCells(maze, columns, rows)) cells[cell] = WALL;
    for (const cell of body) cells[cell] = SNAKE;
    const heading = DIRECTIONS.indexOf('left');
    const state: SnakeState = { columns, rows, walls, cells, body, heading, outcome: 'playing' };
    for (let food = 0; food < foods; food++) placeFood(state, random);
    return state;
  },

  allows: (state, direction) => direction !== opposite(state.heading),

  apply(state, direction, random, emit) {
    const { cells, body } = state;
    const next = neighbor(state, body[0] ?? OUTSIDE, direction);
    state.heading = direction;
    if (!canEnter(state, next)) {
      state.outcome = 'lost';
      emit?.('crashed');
      return;
    }
    const eats = cells[next] === FOOD;
    if (!eats) cells[body.pop() ?? next] = FREE;
    cells[next] = SNAKE;
    body.unshift(next);
    if (!eats) return;
    emit?.('ate');
    placeFood(state, random);
    if (cells.includes(FOOD)) return;
    state.outcome = 'won';
    emit?.('filled');
  },

  outcome: (state) => state.outcome,
  score: (state) => state.body.length,
};
