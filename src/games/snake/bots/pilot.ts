import { type Action, at } from 'tickcade';
import { type Board, FOOD, neighbor, OUTSIDE, WALL } from '../rules.ts';
import { layLanes, read } from './lanes.ts';
import { OffLanePlanner } from './off-lane-planner.ts';
import { Planner } from './planner.ts';

/** Chooses the snake's next direction. It reads only FOOD and WALL from `cells`. */
export type Steer = (body: readonly number[], cells: readonly number[]) => Action;

/** Steers one game: with `Planner` while the snake lies along the lanes, and with `OffLanePlanner` otherwise. */
export function pilotFor(board: Board, startCells: readonly number[], tailKills: boolean): Steer {
  const { columns, rows } = board;
  const corner = columns * rows - 1;
  // If both sides are odd, a tour leaves out one spare cell. When food falls there, the snake goes through that
  // cell instead of the last corner.
  const spare = corner % 2 ? corner : corner - columns - 1;
  const toLaneCell = (cell: number): number => (cell === spare ? corner : cell);
  let cells = startCells;
  const toBoardCell = (cell: number): number => (cell === corner && cells[spare] === FOOD ? spare : cell);
  const hasFood = (cell: number): boolean => cells[toBoardCell(cell)] === FOOD;

  const winningLength = cells.filter((content) => content !== WALL).length;
  const planner = winningLength < cells.length ? undefined : new Planner(layLanes(columns, rows), hasFood);
  const offLanePlanner = new OffLanePlanner(board, winningLength, tailKills);
  const expected = { head: OUTSIDE, tail: OUTSIDE, length: 0 };
  let stepsSinceFood = 0;

  function nextCell(body: readonly number[]): number | undefined {
    stepsSinceFood = body.length === expected.length ? stepsSinceFood + 1 : 0;
    const isAsExpected = stepsSinceFood > 0 && body[0] === expected.head && body.at(-1) === expected.tail;
    if (!isAsExpected) offLanePlanner.way = [];
    if (!planner || offLanePlanner.way.length > 0) return offLanePlanner.step(body, cells, stepsSinceFood);
    const { trail } = planner;
    if (!isAsExpected || !hasFood(planner.way[0] ?? OUTSIDE)) planner.restart(body.map(toLaneCell));
    const planned = trail.length === body.length ? planner.step() : undefined;
    if (planned !== undefined) return toBoardCell(planned);
    const alongLanes = [trail.sweep(trail.cleared), read(trail.lanes.around, trail.head)];
    return offLanePlanner.step(body, cells, stepsSinceFood, alongLanes.map(toBoardCell));
  }

  return (body, currentCells) => {
    cells = currentCells;
    const next = nextCell(body);
    expected.head = next ?? OUTSIDE;
    expected.tail = body.at(-2) ?? expected.head;
    expected.length = body.length;
    // A snake with nowhere to go still may not turn back on itself.
    for (let direction = 0; ; direction++) {
      const cell = neighbor(board, at(body, 0), direction);
      if (next === undefined ? cell !== body[1] : cell === next) return direction;
    }
  };
}
