import { type Action, at } from 'tickcade';
import { type Board, FOOD, neighbor, OUTSIDE, WALL } from '../rules.ts';
import { Forager } from './forager.ts';
import { layLanes, read } from './lanes.ts';
import { Planner } from './planner.ts';

/** It reads only FOOD and WALL from `cells`. */
export type Steer = (body: readonly number[], cells: readonly number[]) => Action;

/** Steers one game: by the planner while the snake lies along the lanes, and by the forager otherwise. */
export function pilotFor(board: Board, startCells: readonly number[], tailKills: boolean): Steer {
  const { columns, rows } = board;
  const corner = columns * rows - 1;
  // With two odd sides a tour leaves out one cell, which the snake can take in place of the last corner.
  const spare = corner % 2 ? corner : corner - columns - 1;
  const onLane = (cell: number): number => (cell === spare ? corner : cell);
  let cells = startCells;
  const offLane = (cell: number): number => (cell === corner && cells[spare] === FOOD ? spare : cell);
  const hasFood = (cell: number): boolean => cells[offLane(cell)] === FOOD;

  const winningLength = cells.filter((content) => content !== WALL).length;
  const planner = winningLength < cells.length ? undefined : new Planner(layLanes(columns, rows), hasFood);
  const forager = new Forager(board, winningLength, tailKills);
  const expected = { head: OUTSIDE, tail: OUTSIDE, length: 0 };
  let hunger = 0;

  function nextCell(body: readonly number[]): number | undefined {
    hunger = body.length === expected.length ? hunger + 1 : 0;
    const isAsExpected = hunger > 0 && body[0] === expected.head && body.at(-1) === expected.tail;
    if (!isAsExpected) forager.way = [];
    if (!planner || forager.way.length > 0) return forager.step(body, cells, hunger);
    const { trail } = planner;
    if (!isAsExpected || !hasFood(planner.way[0] ?? OUTSIDE)) planner.restart(body.map(onLane));
    const planned = trail.length === body.length ? planner.step() : undefined;
    if (planned !== undefined) return offLane(planned);
    const alongLanes = [trail.sweep(trail.cleared), read(trail.lanes.around, trail.head)];
    return forager.step(body, cells, hunger, alongLanes.map(offLane));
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
