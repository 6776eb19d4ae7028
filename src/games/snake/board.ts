import { type Box, mix, PALETTE, type Point, SCORE_BAR_HEIGHT, type Screen } from 'tickcade';
import { FIELD, FOOD, type SnakeState, WALL } from './rules.ts';
import { shownBox, shownPoint } from './turning.ts';

export const GRASS = mix(PALETTE.ink, PALETTE.forest, 0.26);
const MOWN_GRASS = mix(PALETTE.ink, PALETTE.forest, 0.33);
const APPLE_SHADE = mix(PALETTE.scarlet, PALETTE.ink, 0.35);

/** Where the board lies on the wide screen, centred under the score bar. */
function boardBox({ columns, rows }: Readonly<SnakeState>, size: number): Box {
  const width = columns * size;
  const height = rows * size;
  const y = SCORE_BAR_HEIGHT + Math.floor((FIELD.height - height) / 2);
  return { x: Math.floor((FIELD.width - width) / 2), y, width, height };
}

export function cellCenter(state: Readonly<SnakeState>, size: number, cell: number): Point {
  const { x, y } = boardBox(state, size);
  return {
    x: x + ((cell % state.columns) + 0.5) * size,
    y: y + (Math.floor(cell / state.columns) + 0.5) * size,
  };
}

function drawApple(screen: Screen, { x, y }: Point, size: number, bobbing: boolean): void {
  const width = Math.round(size * 0.8);
  const left = x - width / 2;
  const top = y - width / 2 + (bobbing ? 0 : 1);
  const detail = Math.ceil(size / 8);
  screen.fillRoundedRectangle(left, top, width, width, width, APPLE_SHADE);
  screen.fillRoundedRectangle(left, top, width - 1, width - 1, width, PALETTE.scarlet);
  screen.fillRectangle(left + width / 4, top + width / 4, detail - 1 || 1, detail, PALETTE.paper);
  screen.fillRectangle(x - 1, top - detail + 1, 1, detail + 1, PALETTE.brown);
  screen.fillRoundedRectangle(x, top - detail, detail + 2, detail, 1, PALETTE.green);
}

function drawStone(screen: Screen, left: number, top: number, size: number): void {
  const side = Math.ceil(size / 5);
  screen.fillRectangle(left, top, size, size, PALETTE.slate);
  screen.fillRoundedRectangle(left, top, size - 1, size - side, 1, PALETTE.fog);
  screen.fillRectangle(left + 1, top, size - 3, 1, PALETTE.mist);
}

/** The lawn and the maze. */
export function drawLawn(screen: Screen, state: Readonly<SnakeState>, size: number): void {
  const { columns, cells } = state;
  const board = boardBox(state, size);
  screen.clear(GRASS);
  cells.forEach((content, cell) => {
    const column = cell % columns;
    const row = Math.floor(cell / columns);
    if (content !== WALL && (column + row) % 2 === 1) return;
    const { x, y } = shownBox(screen, {
      x: board.x + column * size,
      y: board.y + row * size,
      width: size,
      height: size,
    });
    if (content === WALL) drawStone(screen, x, y, size);
    else screen.fillRectangle(x, y, size, size, MOWN_GRASS);
  });
}

export function drawApples(screen: Screen, state: Readonly<SnakeState>, size: number, ticks: number): void {
  state.cells.forEach((content, cell) => {
    if (content === FOOD)
      drawApple(
        screen,
        shownPoint(screen, cellCenter(state, size, cell)),
        size,
        (ticks + cell * 7) % 50 < 25,
      );
  });
}

/** Covers what glides past the board's edge, and marks the edge if it kills. */
export function drawSurround(screen: Screen, state: Readonly<SnakeState>, size: number): void {
  const { x, y, width, height } = shownBox(screen, boardBox(state, size));
  screen.fillRectangle(0, 0, screen.width, y, PALETTE.ink);
  screen.fillRectangle(0, y + height, screen.width, screen.height, PALETTE.ink);
  screen.fillRectangle(0, y, x, height, PALETTE.ink);
  screen.fillRectangle(x + width, y, screen.width, height, PALETTE.ink);
  if (state.walls) screen.drawRectangle(x, y, width, height, PALETTE.fog);
}
